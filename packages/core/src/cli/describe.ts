import type { AnyServer } from "../define/server.ts";
import { isRequired, type Setting } from "../settings/setting.ts";

export interface SettingSummary extends Pick<Setting, "variable" | "flag" | "description" | "example" | "kind"> {
  isRequired: boolean;
  isSecret: boolean;
  /** Whether a usual set-up gives it. */
  isUsual: boolean;
  isPositional: boolean;
}

/** What `--describe` prints, for `deskmcp init` and `doctor`. */
export interface ServerSummary {
  name: string;
  title: string;
  settings: SettingSummary[];
}

export function summarizeSetting(setting: Setting): SettingSummary {
  const { variable, flag, description, example, kind } = setting;
  return {
    variable,
    flag,
    description,
    example,
    kind,
    isRequired: isRequired(setting),
    isSecret: setting.secret !== undefined,
    isUsual: isRequired(setting) || setting.usual === true,
    isPositional: setting.positional === true,
  };
}

export function summarizeServer({ name, title, settings }: AnyServer): ServerSummary {
  return { name, title, settings: Object.values(settings).map(summarizeSetting) };
}
