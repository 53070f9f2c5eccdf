import type { Account, Site } from "./model.ts";

export interface Login {
  account?: Account;
  /** What Jira adds to its reply about this login. */
  headers: Record<string, string>;
  /** Set when the request goes no further. */
  refusal?: Response;
}

function claimedAccount(site: Site, authorization: string, throughGateway: boolean): Account | undefined {
  const [scheme, value = ""] = authorization.split(" ");
  const accounts = [...site.accounts.values()];
  if (scheme === "Bearer") {
    return site.flavour === "datacenter" || throughGateway ? accounts.find(({ token }) => token === value) : undefined;
  }
  const pair = Buffer.from(value, "base64").toString();
  return accounts.find(({ email, token, login, password, scoped }) =>
    site.flavour === "cloud"
      ? pair === `${email}:${token}` && (throughGateway || !scoped)
      : password !== undefined && pair === `${login}:${password}`,
  );
}

function htmlPage(title: string, status: number): Response {
  const page = `<html><head><title>${title} (${status})</title></head><body><h1>${title}</h1></body></html>`;
  return new Response(page, { status, headers: { "content-type": "text/html;charset=UTF-8" } });
}

/** A bad token does not stop a request: it goes on as anonymous, and only a header tells. */
export function checkLogin(site: Site, authorization: string | null, throughGateway: boolean): Login {
  const isCloud = site.flavour === "cloud";
  const anonymous: Login["headers"] = isCloud ? {} : { "x-ausername": "anonymous" };
  const account = authorization ? claimedAccount(site, authorization, throughGateway) : undefined;

  if (account?.standing === "active") {
    return { account, headers: isCloud ? { "x-aaccountid": account.accountId } : { "x-ausername": account.login } };
  }
  if (throughGateway)
    return { headers: {}, refusal: Response.json({ code: 401, message: "Unauthorized" }, { status: 401 }) };
  if (!authorization) return { headers: anonymous };
  if (account?.standing === "locked" && !isCloud) {
    const headers = {
      "x-seraph-loginreason": "AUTHENTICATION_DENIED",
      "x-authentication-denied-reason": "CAPTCHA_CHALLENGE; login-url=/login.jsp",
    };
    return { headers, refusal: htmlPage("Forbidden", 403) };
  }
  const failed = { ...anonymous, "x-seraph-loginreason": "AUTHENTICATED_FAILED" };
  if (isCloud) return { headers: failed };
  return authorization.startsWith("Basic")
    ? { headers: failed, refusal: htmlPage("Unauthorized", 401) }
    : { headers: anonymous };
}
