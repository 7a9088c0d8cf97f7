import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the JSON that Folkplay sends, which has no spaces between its values. */
public final class Json {
    private final Map<String, Json> fields = new HashMap<>();
    private final List<Json> items = new ArrayList<>();
    /** A string without its quotes, or a number or a keyword as it was written. */
    private String text = "null";
    private int end;

    public static Json parse(String line) {
        return parse(line, 0);
    }

    /** A field of an object. One that is missing is null. */
    public Json get(String name) {
        return fields.getOrDefault(name, new Json());
    }

    /** The items of an array. */
    public List<Json> list() {
        return new ArrayList<>(items);
    }

    public String text() {
        return text;
    }

    public double number() {
        return Double.parseDouble(text);
    }

    public boolean isTrue() {
        return text.equals("true");
    }

    public boolean isNull() {
        return text.equals("null");
    }

    private static Json parse(String line, int start) {
        Json value = new Json();
        char first = line.charAt(start);
        int at = start + 1;
        if (first == '{' || first == '[') {
            value.text = "";
            while ("}]".indexOf(line.charAt(at)) < 0) {
                Json item = parse(line, line.charAt(at) == ',' ? at + 1 : at);
                at = item.end;
                if (first == '[') {
                    value.items.add(item);
                } else {
                    Json field = parse(line, at + 1);
                    value.fields.put(item.text, field);
                    at = field.end;
                }
            }
            value.end = at + 1;
        } else if (first == '"') {
            while (line.charAt(at) != '"') {
                at += line.charAt(at) == '\\' ? 2 : 1;
            }
            value.text = line.substring(start + 1, at);
            value.end = at + 1;
        } else {
            while (",}]".indexOf(line.charAt(at)) < 0) {
                at++;
            }
            value.text = line.substring(start, at);
            value.end = at;
        }
        return value;
    }
}
