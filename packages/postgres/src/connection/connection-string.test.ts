import fc from "fast-check";
import { expect, test } from "vitest";
import { parseConnectionString, secretsOf } from "./connection-string.ts";

test.each([
  ["postgres://ann:secret@db:6543/shop", { user: "ann", password: "secret", host: "db", port: "6543", dbname: "shop" }],
  ["PostgreSQL+psycopg2://db/my%20shop/", { host: "db", dbname: "my shop" }],
  [
    "jdbc:postgresql://db/shop?user=ann@corp&password=a+b=c",
    { host: "db", dbname: "shop", user: "ann@corp", password: "a+b=c" },
  ],
  [
    "postgres://ann@corp:pw@db?application_name=a@b",
    { user: "ann@corp", password: "pw", host: "db", application_name: "a@b" },
  ],
  ["postgres://[::1]:1,b/shop", { host: "::1,b", port: "1,", dbname: "shop" }],
  ["postgres://%2Frun%2Fpg/shop", { host: "/run/pg", dbname: "shop" }],
  ["postgres:///shop?host=/run/pg", { host: "/run/pg", dbname: "shop" }],
  [String.raw`host = db password='it\'s a b' dbname=shop`, { host: "db", password: "it's a b", dbname: "shop" }],
  ["mysql://db/shop", undefined],
  ["db.example.com", undefined],
  ["postgres://db:port/shop", undefined],
  ["Host=db;Database=shop", undefined],
])("%s", (text, keywords) => {
  expect(parseConnectionString(text)).toEqual(keywords);
});

test("a password is read whether or not it was encoded", () => {
  const raw = fc.string({ unit: fc.constantFrom(..."az19@/#?:&[] é$"), minLength: 1 });
  const property = fc.property(raw, fc.boolean(), (password, isEncoded) => {
    const url = `postgres://ann:${isEncoded ? encodeURIComponent(password) : password}@db:1/shop?sslmode=require`;
    expect(parseConnectionString(url)).toEqual({
      user: "ann",
      password,
      host: "db",
      port: "1",
      dbname: "shop",
      sslmode: "require",
    });
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
  for (const password of ["100%", "a?b=c", "p@ss?x=1", ","]) {
    expect(parseConnectionString(`postgres://ann:${password}@db/shop`)?.password).toBe(password);
  }
});

test("a password that is also a public name is not masked", () => {
  expect(secretsOf({ user: "warehouse", password: "warehouse" })).toEqual([]);
  expect(secretsOf({ user: "warehouse", password: "s3cret" })).toEqual(["s3cret"]);
});
