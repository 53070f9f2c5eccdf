const MASK = "[secret]";
/** A shorter secret is likely to be an ordinary word too, and masking that would falsify results. */
const SHORTEST_IN_RESULTS = 8;
const SHORTEST_IN_MESSAGES = 4;

export interface Secrets {
  add(secret: string): void;
  maskResult(text: string): string;
  /** For errors and logs, where a service may echo a credential: also masks short secrets that stand alone. */
  maskMessage(text: string): string;
}

/** Base64 spells the same bytes in three ways, depending on how many precede them (as in `user:token`). */
function base64Forms(secret: string): string[] {
  const length = Buffer.byteLength(secret);
  return [0, 1, 2].flatMap((offset) => {
    const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(secret)]);
    const [start, end] = [Math.ceil((offset * 4) / 3), Math.floor(((offset + length) * 4) / 3)];
    return [bytes.toString("base64").slice(start, end), bytes.toString("base64url").slice(start, end)];
  });
}

function writtenForms(secret: string): string[] {
  const inQuery = new URLSearchParams({ "": secret }).toString().slice(1);
  return [secret, encodeURIComponent(secret.toWellFormed()), inQuery, JSON.stringify(secret).slice(1, -1)];
}

export function createSecrets(initial: readonly string[]): Secrets {
  let longForms: string[] = [];
  const shortForms: RegExp[] = [];

  function add(secret: string): void {
    if (secret.length >= SHORTEST_IN_RESULTS) {
      const forms = new Set([...longForms, ...writtenForms(secret), ...base64Forms(secret)]);
      longForms = [...forms].sort((a, b) => b.length - a.length);
    } else if (secret.length >= SHORTEST_IN_MESSAGES) {
      const literals = writtenForms(secret).map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
      shortForms.push(new RegExp(`(?<!\\w)(?:${literals.join("|")})(?!\\w)`, "g"));
    }
  }

  const mask = (text: string, forms: (string | RegExp)[]): string =>
    forms.reduce<string>((masked, form) => masked.replaceAll(form, MASK), text);

  initial.forEach(add);
  return {
    add,
    maskResult: (text) => mask(text, longForms),
    maskMessage: (text) => mask(text, [...longForms, ...shortForms]),
  };
}
