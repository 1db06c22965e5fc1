// What a person does on the page, and sees there.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach } from "node:test";
import { setTimeout } from "node:timers/promises";
import { DESKTOP, middleOf, openSite, pointOf, ready } from "./site.js";

/** @import { Page } from "playwright-core" */

export const TILES = "K0,K2@0.1+T0@0.3,K1@2.2+T3@2.3,K3@4.1+K2@4.2,P1@5.2+P1@5.3,T3@3.1+K3@3.2";

/** For the tests of one file. Any error in a page fails its test. A new tab takes longer than most
 * tests, so those that leave nothing behind share one. */
export async function siteForTests() {
  const site = await openSite();
  /** @type {Map<object, Page>} */
  const tabs = new Map();
  after(() => site.close());
  afterEach(async () => {
    const shared = [...tabs.values()];
    for (const context of site.browser.contexts())
      if (!shared.includes(context.pages()[0])) await context.close();
    for (const page of shared) await follow(page, "#v=1");
    assert.deepEqual(site.errors.splice(0), []);
  });
  return {
    ...site,
    /** Opens a link in the shared tab of a device.
     * @param {string} hash
     * @param {import("playwright-core").BrowserContextOptions} device */
    async show(hash, device = DESKTOP) {
      const page = tabs.get(device) ?? (await site.visit("", device));
      tabs.set(device, page);
      await follow(page, hash || "#v=1");
      return page;
    },
  };
}

/** @param {Page} page
 * @param {string} hash */
async function follow(page, hash) {
  await page.evaluate(async (hash) => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    scrollTo(0, 0);
    // Or a test's first click could be a double tap with the last one of the test before.
    dispatchEvent(new PointerEvent("pointerup", { clientX: -100, clientY: -100 }));
    history.pushState(null, "", hash);
    dispatchEvent(new PopStateEvent("popstate"));
    while (document.querySelector("main[aria-busy=true]")) await new Promise(requestAnimationFrame);
  }, hash);
}

/** Long enough for the next press not to be the second of a double tap. */
export function pause() {
  return setTimeout(400);
}

/** Waits until the texts of some elements, joined by spaces, are these.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} expected */
export async function sees(page, selector, expected) {
  const source = typeof expected === "string" ? "" : expected.source;
  await page
    .waitForFunction(
      ([selector, source, exact]) => {
        const shown = [...document.querySelectorAll(selector)].filter(
          (each) => !each.closest("[hidden]"),
        );
        const text = shown.map((each) => each.textContent).join(" ");
        return source ? new RegExp(source, "s").test(text) : text === exact;
      },
      [selector, source, `${expected}`],
    )
    .catch(async () =>
      assert.fail(
        `${selector} is not ${expected}, but ${await page.locator(selector).allTextContents()}`,
      ),
    );
}

/** Waits until there are that many of some element.
 * @param {Page} page
 * @param {string} selector
 * @param {number} count */
export async function counts(page, selector, count) {
  await page
    .waitForFunction(
      ({ selector, count }) => document.querySelectorAll(selector).length === count,
      { selector, count },
    )
    .catch(async () => assert.equal(await page.locator(selector).count(), count, selector));
}

/** Waits for the moves on the board, and those after them in the list.
 * @param {Page} page
 * @param {string} played
 * @param {string} later */
export async function lineIs(page, played, later = "") {
  await sees(page, "#moves li:not(.later)", played);
  await sees(page, "#moves li.later", later);
}

/** Clicks a point, and waits until the board has changed.
 * @param {Page} page
 * @param {string} name */
export async function play(page, name) {
  const before = await page.innerHTML("#stones");
  await page.mouse.click(...(await pointOf(page, name)));
  await page.waitForFunction((old) => document.querySelector("#stones")?.innerHTML !== old, before);
}

/** Lays the first tile that fits the first marked edge.
 * @param {Page} page */
export async function layTile(page) {
  const laid = await page.locator(".draft").count();
  if (!(await page.locator(".ghost").count()))
    await page.mouse.click(...(await middleOf(page.locator(".handle").first())));
  await page.locator("#choices button").first().click();
  await counts(page, ".draft", laid + 1);
}

/** @param {Page} page
 * @param {string} name
 * @param {string | Buffer} [contents] If none, the file is one of the readers' samples. */
export async function open(page, name, contents) {
  contents ??= await readFile(new URL(`../records/inputs/${name}`, import.meta.url));
  await page.setInputFiles("#file", { name, mimeType: "", buffer: Buffer.from(contents) });
}

/** @param {Page} page
 * @param {"sgf" | "psq"} format */
export async function save(page, format) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click(`#save-${format}`),
  ]);
  return readFile(await download.path(), "utf8");
}

/** @param {Page} page */
export async function reload(page) {
  const moves = await page.locator("#moves li").allTextContents();
  await page.reload();
  await ready(page);
  assert.deepEqual(await page.locator("#moves li").allTextContents(), moves);
}

let lastTap = [0, 0];

/** Taps, after a pause if that could otherwise be a double tap.
 * @param {Page} page
 * @param {[number, number]} spot */
export async function tapApart(page, spot) {
  if (Math.hypot(spot[0] - lastTap[0], spot[1] - lastTap[1]) < 30) await pause();
  lastTap = spot;
  await page.touchscreen.tap(...spot);
}
