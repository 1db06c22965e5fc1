// Playing on the page in Chromium, as a person would. No test depends on how fast the machine is.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { TILES, pause, reload, siteForTests, tapApart } from "./person.js";
import { PHONE, middleOf, movesOf, pointOf, reach, statusIs } from "./site.js";

/** @import { Page } from "playwright-core" */

const site = await siteForTests();

test("a whole game of gomoku by mouse against two workers, with a reload, an undo and a hint", async () => {
  const page = await site.show("#time=50&workers=2&v=1");
  const points = [..."acegikmo"].flatMap((column) => [1, 15, 3, 13].map((row) => column + row));
  for (let count = 0; await reach(page, count); count += 2) {
    if (count === 4) {
      await reload(page);
      await page.click("#undo");
      await reach(page, 2);
      await page.click("#redo");
      await reach(page, 4);
      await page.click("#hint");
      await page.waitForSelector(".best", { state: "attached" });
      assert.ok((await page.locator(".heat").count()) > 0);
      assert.match(await page.innerText("#advice"), /Best line: [a-o]\d/);
    }
    const played = await movesOf(page);
    await page.mouse.click(
      ...(await pointOf(page, points.find((name) => !played.includes(name)) ?? "")),
    );
  }
  await statusIs(page, /White wins.*Five in a row/);
  assert.equal(await page.locator(".winning").count(), 1);
  assert.equal(await page.locator(".stone").count(), (await movesOf(page)).length);
});

/** Lays tiles on the first marked edges until the turn is whole, and confirms it.
 * @param {Page} page */
async function tapTurn(page) {
  for (let laid = 1; await page.locator("#confirm").isHidden(); laid++) {
    if (!(await page.locator(".ghost").count()))
      await tapApart(page, await middleOf(page.locator(".handle").first()));
    await tapApart(page, await middleOf(page.locator("#choices button").first()));
    await page
      .locator(".draft")
      .nth(laid - 1)
      .waitFor();
  }
  await tapApart(page, await middleOf(page.locator("#confirm")));
}

test("a whole game of tiles by touch on a phone, with a reload", async () => {
  const page = await site.show("#game=tiles&time=30&v=1", PHONE);
  for (let count = 0; await reach(page, count); count += 2) {
    if (count === 6) await reload(page);
    const zoom = await page.locator("#zoom").boundingBox();
    const tiles = await page.locator("#tiles").boundingBox();
    if (count) assert.ok(zoom && tiles && tiles.y > zoom.y + zoom.height, "no tile is covered");
    await tapTurn(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  }
  const status = await page.innerText("#status");
  assert.ok(
    /Arbitration/.test(status) || (await page.locator("#table .tile").count()) === 36,
    status,
  );
  const total = (/** @type {string[]} */ texts) =>
    texts.reduce((sum, text) => sum + Number(text), 0);
  await page.waitForSelector(".player.active", { state: "detached" });
  assert.equal(
    total(await page.locator(".score").allTextContents()),
    total(await page.locator("#table .poke").allTextContents()),
  );
});

test("a search of ten minutes shows its progress, and can be cancelled, resumed and cut short", async () => {
  const page = await site.show("");
  for (const [game, count] of /** @type {const} */ ([
    ["game=gomoku&moves=h8,i9,j9&workers=2", 3],
    ["game=tiles&moves=K0&searcher=mcts", 1],
  ])) {
    await page.goto(`${site.url}#${game}&time=600000&v=1`);
    await reach(page, count);
    await statusIs(page, /Thinking.*Searching/);
    for (const id of ["#elapsed", "#nodes", "#speed"])
      await page.locator(id, { hasText: /[1-9]/ }).waitFor();
    await page.click("#cancel");
    await statusIs(page, /Paused/);
    assert.equal((await movesOf(page)).length, count);
    await pause();
    await page.click("#resume");
    await statusIs(page, /Thinking.*Searching/);
    await pause();
    await page.click("#move-now");
    await statusIs(page, /Your turn/);
    assert.equal((await movesOf(page)).length, count + 1);
  }
});

test("between two positions Cancel is not lost, and Hint does not answer for the old one", async () => {
  const page = await site.show("#you=watch&time=600000&moves=h8,i9,j9&v=1");
  const clickAtOnce = (/** @type {string[]} */ ...ids) =>
    page.evaluate((all) => all.forEach((id) => document.getElementById(id)?.click()), ids);
  await statusIs(page, /Thinking.*Searching/);
  await clickAtOnce("move-now", "cancel");
  await reach(page, 4);
  assert.match(await page.innerText("#status"), /Paused/);
  await clickAtOnce("undo", "hint");
  await reach(page, 3);
  assert.match(await page.innerText("#status"), /Paused/);
});

test("on a phone the first tap aims, and a forbidden point is marked and refused", async () => {
  const page = await site.show("#rule=renju&you=both&moves=h8,a1,i8,a3,j9,a5,j10,a7&v=1", PHONE);
  assert.equal(await page.locator(".forbidden").count(), 1);
  await page.touchscreen.tap(...(await pointOf(page, "j8")));
  assert.match(await page.innerText("#notice"), /double three/);
  await page.touchscreen.tap(...(await pointOf(page, "c3")));
  await statusIs(page, /Tap the stone again/);
  await page.touchscreen.tap(...(await pointOf(page, "c3")));
  await reach(page, 9);
  assert.equal((await movesOf(page)).at(-1), "c3");
});

test("both games are played by keyboard, and each is kept while the other is on show", async () => {
  const page = await site.show("#you=both&v=1");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowRight", "Enter"]) await page.press("#goban", key);
  await reach(page, 1);
  assert.deepEqual(await movesOf(page), ["i9"]);

  await page.goto(`${site.url}#game=tiles&you=both&moves=K0&v=1`);
  await page.waitForSelector(".handle", { state: "attached" });
  for (const laid of [0, 1]) {
    for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.press("#table", key);
    await page.locator(".draft").nth(laid).waitFor();
  }
  await page.press("#table", "Enter");
  await reach(page, 2);
  await page.press("#show-gomoku", "Enter");
  await reach(page, 1);
  assert.deepEqual(await movesOf(page), ["i9"]);
});

test("the table pans and zooms, takes a tap on a ghost, drafts a hint and has a guide", async () => {
  const page = await site.show(`#game=tiles&time=50&moves=${TILES}&v=1`);
  const tile = page.locator("#table .tile").first();
  const before = await tile.boundingBox();
  const [x, y] = await middleOf(tile);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y);
  await page.mouse.up();
  assert.equal(Math.round((await middleOf(tile))[0] - x), 60);
  await page.click("#zoom-in");
  assert.ok(Number((await tile.boundingBox())?.width) > 1.3 * Number(before?.width));
  await page.click("#zoom-fit");
  assert.deepEqual(await tile.boundingBox(), before);

  await page.mouse.click(...(await middleOf(page.locator(".handle").first())));
  await pause();
  await page.mouse.click(...(await middleOf(page.locator(".ghost").first())));
  await page.click("#take-back");
  await page.waitForSelector(".draft", { state: "detached" });
  for (let i = 0; i < 20; i++) await page.keyboard.press("Shift+ArrowLeft");
  assert.notDeepEqual(await tile.boundingBox(), before);
  await page.click("#hint");
  await page.waitForSelector("#confirm");
  assert.deepEqual(
    await tile.boundingBox(),
    before,
    "a hint that is out of sight is brought into it",
  );
  assert.equal(await page.locator(".draft").count(), 2);
  await page.click("#open-guide");
  await page.waitForSelector("dialog[open]");
  assert.equal(await page.locator("#lessons section:has(polygon)").count(), 6);
});

test("saved files open again, and a bad one changes nothing", async () => {
  const page = await site.show("#size=20&you=both&moves=a1,t20,k10&v=1");
  for (const format of ["psq", "sgf"]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.click(`#save-${format}`),
    ]);
    await page.selectOption("[name=size]", "9");
    await reach(page, 0);
    await page.setInputFiles("#file", {
      name: "game",
      mimeType: "",
      buffer: await readFile(await download.path()),
    });
    await reach(page, 3);
    await page.waitForSelector("[name=size] [value='20']:checked", { state: "attached" });
  }
  const visits = await page.evaluate(() => history.length);
  await page.setInputFiles("#file", {
    name: "<i>bad",
    mimeType: "",
    buffer: Buffer.from("(;GM[4]SZ[15];B[hh];W[h"),
  });
  await page.locator("#notice", { hasText: /<i>bad could not be opened.*cut short/ }).waitFor();
  assert.deepEqual(await movesOf(page), ["a1", "t20", "k10"]);
  assert.equal(await page.evaluate(() => history.length), visits);
  await page.click("#new-game");
  await reach(page, 0);
  await page.goBack();
  await reach(page, 3);
});

test("a study keeps its legal moves under another rule, and Back returns to a puzzle", async () => {
  const page = await site.show("#you=both&moves=h8,a1,i8,a3,j9,a5,j10,a7,j8,a9&v=1");
  await page.selectOption("[name=rule]", "renju");
  await page.locator("#notice", { hasText: /move 10.*double three/ }).waitFor();
  assert.equal((await movesOf(page)).length, 9);

  await page.goto(`${site.url}#start=h8i9/j10/w&you=both&v=1`);
  await reach(page, 0);
  await page.click("#new-game");
  await page.waitForFunction(() => !document.querySelector(".stone"));
  await page.goBack();
  await page.waitForFunction(() => document.querySelectorAll(".stone").length === 3);
  assert.match(page.url(), /start=/);
});

test("a new game that begins while a link is half shown takes its place", async () => {
  const page = await site.show("#you=both&moves=h8,i9&v=1");
  await reach(page, 2);
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (document.querySelectorAll("#moves li").length !== 3) return;
      observer.disconnect();
      document.getElementById("new-game")?.click();
    }).observe(document.body, { childList: true, subtree: true });
    location.hash = "you=both&moves=a1,b2,c3&v=1";
  });
  await page.waitForFunction(() => !document.querySelector(".stone, #main[aria-busy=true]"));
  await page.goBack();
  await reach(page, 3);
});

test("a damaged link gets a message as text, and what can be read of it is kept", async () => {
  const page = await site.show("");
  for (const [hash, cause, moves] of /** @type {const} */ ([
    ["#moves=h8,i9,h8&v=1", /move 3: h8 is occupied/, 2],
    ["#game=tiles&moves=K0,K0@0.0+K0@0.0&v=1", /turn 2: overlap/, 1],
    ["#size=99&moves=h8&v=1", /99/, 0],
    ["#rule=<b>go&v=1", /rule=<b>go/, 0],
    ["#game=gomoku&moves=h8,i9,j1", /cut short/, 3],
  ])) {
    await page.goto(site.url + hash);
    await page.locator("#notice", { hasText: cause }).waitFor();
    assert.equal((await movesOf(page)).length, moves);
    assert.equal(decodeURI(new URL(page.url()).hash), hash);
  }
});

test("the page follows the browser's language and colours, and remembers a choice", async () => {
  const page = await site.visit("#game=tiles", { ...PHONE, locale: "zh-TW", colorScheme: "dark" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await page.emulateMedia({ colorScheme: "light" });
  assert.notEqual(await background(), dark);
  await statusIs(page, /輪到你了/);
  await page.selectOption("#language", "zh-Hans");
  assert.equal(await page.innerText("#prompt"), "选择开局的砖。");
  await reload(page);
  await statusIs(page, /轮到你了/);
});

test("the engine plays itself to the end", async () => {
  const page = await site.show("#size=6&you=watch&time=10&level=0&v=1");
  await statusIs(page, /wins|draw/);
  assert.ok((await movesOf(page)).length >= 9);
});
