import type { SignalRule } from "../generated/messages";
import { t } from "../i18n";

export const words = {
  signal: t("signal"),
  title: t("signal-title"),
  help: (rule: SignalRule) => t(`signal-help-${rule}`),
  rules: t("signal-rules"),
  rule: (rule: SignalRule) => t(`signal-rule-${rule}`),
  gesture: (name: string) => t(`gesture-${name}`),
  meaning: (name: string) => t(`signal-means-${name}`),
  isTrue: t("signal-true"),
  sent: t("signal-sent"),
  seen: (name: string) => t("signal-seen", { name }),
};
