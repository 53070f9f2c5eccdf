import type { Call } from "../call.ts";
import { FIELDS, type Field, fieldNamed } from "../catalog.ts";
import type { Issue, Project, Transition } from "../model.ts";
import { childOptions, choiceJson, type Json, statusJson } from "./values.ts";

export type Screen = { field: Field; required: boolean }[];

export function editScreen(call: Call, project: Project, type: string): Screen {
  const required = ["Summary", "Issue Type", "Epic Name", ...(project.required[type] ?? [])];
  return FIELDS[call.site.flavour]
    .filter(({ onScreen }) => onScreen)
    .filter(({ name }) => name !== "Epic Name" || type === "Epic")
    .filter(({ name }) => name !== "Epic Link" || (type !== "Epic" && type !== "Sub-task"))
    .map((field) => ({ field, required: required.includes(field.name) }));
}

export function createScreen(call: Call, project: Project, type: string): Screen {
  const alwaysRequired = type === "Sub-task" ? ["project", "parent"] : ["project"];
  return [
    ...editScreen(call, project, type).filter(({ field }) => !alwaysRequired.includes(field.id)),
    ...alwaysRequired.map((id) => ({ field: fieldNamed(call.site.flavour, id), required: true })),
  ];
}

export function transitionScreen(call: Call, { screen = [], required = [] }: Transition): Screen {
  return screen.map((name) => ({ field: fieldNamed(call.site.flavour, name), required: required.includes(name) }));
}

export function fieldMetaJson(call: Call, project: Project, { field, required }: Screen[number]): Json {
  const allowedValues = field.choices?.(project).map((name) => ({
    ...choiceJson(call, field, project, name),
    children: field.schema.type === "option-with-child" ? childOptions(name) : undefined,
  }));
  return {
    required,
    schema: field.schema,
    name: field.name,
    key: call.isCloud ? field.id : undefined,
    hasDefaultValue: field.id === "priority",
    operations: field.schema.type === "array" ? ["add", "set", "remove"] : ["set"],
    allowedValues,
  };
}

export function screenJson(call: Call, project: Project, screen: Screen): Json {
  return Object.fromEntries(screen.map((entry) => [entry.field.id, fieldMetaJson(call, project, entry)]));
}

export function openTransitions({ project, values }: Issue): Transition[] {
  return project.workflow.filter(({ from, to }) => from?.includes(String(values.status)) ?? to !== values.status);
}

export function transitionsJson(call: Call, issue: Issue, withFields: boolean): Json[] {
  return openTransitions(issue).map((transition) => ({
    id: transition.id,
    name: transition.name,
    to: statusJson(call, transition.to),
    ...(call.isCloud && {
      hasScreen: transition.screen !== undefined,
      isGlobal: transition.from === undefined,
      isInitial: false,
      isAvailable: true,
      isConditional: false,
    }),
    fields: withFields ? screenJson(call, issue.project, transitionScreen(call, transition)) : undefined,
  }));
}
