// Takes the place of the SDK's Node shims in bundles. They load Ajv at start, which only elicitation would use.
export const { process } = globalThis;

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("This bundle has no JSON Schema validator");
  }
}
