interface Props {
  label: string;
  disabled?: boolean;
  onPick: (file: File) => void;
}

export function FileButton({ label, disabled, onPick }: Props) {
  return (
    <label class="button picker">
      {label}
      <input
        type="file"
        disabled={disabled}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onPick(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
