import { bodyOf, type Call, created, Refusal, type Route, visibleIssue } from "../call.ts";
import { LINK_TYPES } from "../catalog.ts";
import { nextId, type WebLink } from "../model.ts";
import { selfLink } from "../wire/values.ts";

type Reference = { id?: string; key?: string; name?: string };

async function linkIssues(call: Call): Promise<Response> {
  const body = await bodyOf<Record<string, Reference>>(call, ["type", "inwardIssue", "outwardIssue", "comment"]);
  const type = LINK_TYPES.find(({ id, name }) => id === body.type?.id || name === body.type?.name)?.name;
  if (!type) throw new Refusal(404, `No issue link type with name '${body.type?.name}' found.`);
  // The inward issue is the one that blocks.
  const source = visibleIssue(call, body.inwardIssue?.key ?? body.inwardIssue?.id ?? "");
  const target = visibleIssue(call, body.outwardIssue?.key ?? body.outwardIssue?.id ?? "");
  if (source === target) throw new Refusal(400, "You cannot link an issue to itself.");
  const { links } = call.site;
  if (!links.some((link) => link.type === type && link.source === source && link.target === target)) {
    links.push({ id: nextId(call.site), type, source, target });
  }
  return new Response(null, { status: 201 });
}

async function addWebLink(call: Call): Promise<Response> {
  const { webLinks, key } = visibleIssue(call);
  const { object, globalId, relationship } = await bodyOf<WebLink>(call, ["object", "globalId", "relationship"]);
  if (!object?.url || !object.title) throw new Refusal(400, { title: "'title' and 'url' are required." });
  if (object.title.length > 255 || (globalId ?? "").length > 255)
    throw new Refusal(400, "A value is longer than 255 characters.");
  const known = webLinks.find((link) => globalId !== undefined && link.globalId === globalId);
  const link = Object.assign(known ?? { id: Number(nextId(call.site)) }, { object, globalId, relationship });
  if (!known) webLinks.push(link);
  const reply = { id: link.id, self: selfLink(call, `issue/${key}/remotelink/${link.id}`) };
  return known ? Response.json(reply) : created(reply);
}

export const linkRoutes: Route[] = [
  { method: "get", path: "issueLinkType", answer: () => ({ issueLinkTypes: LINK_TYPES }) },
  { method: "post", path: "issueLink", answer: linkIssues },
  { method: "get", path: "issue/:issue/remotelink", answer: (call) => visibleIssue(call).webLinks },
  { method: "post", path: "issue/:issue/remotelink", answer: addWebLink },
];
