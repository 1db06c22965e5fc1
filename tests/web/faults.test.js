// Nothing is lost, nothing happens unasked, and everything fits: in Chromium.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { LESSONS } from "../../protocol/web/page/guide.js";
import {
  TILES,
  counts,
  layTile,
  lineIs,
  open,
  pause,
  play,
  reload,
  save,
  sees,
  siteForTests,
} from "./person.js";
import {
  DESKTOP,
  PHONE,
  SITE,
  loadEngine,
  middleOf,
  movesOf,
  reach,
  ready,
  serve,
  statusIs,
} from "./site.js";

/** @import { Page } from "playwright-core" */

const site = await siteForTests();

/** 37 moves in which nobody makes five. */
const LONG = Array.from({ length: 37 }, (_, i) => "acegikmo"[i % 8] + (1 + 2 * (i >> 3)));
const THINKING = "moves=h8,i9,j9&time=600000";

/** @param {string} topic */
function lesson(topic) {
  const { game = "" } = LESSONS.find((each) => each.topic === topic) ?? {};
  return game.split(/\s*[;\n]\s*/);
}

/** @param {string[]} turns */
function tileLink(turns, you = "both") {
  return `#game=tiles&you=${you}&moves=${turns.join(",").replaceAll(" ", "+")}&v=1`;
}

/** Two taps a tenth of a second apart by their own clock, however slow the machine is.
 * @param {Page} page
 * @param {string} selector
 * @param {() => Promise<unknown>} between */
async function doubleTap(page, selector, between) {
  const [x, y] = await middleOf(page.locator(selector).last());
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const delay of [0, 0.1]) {
    const at = { timestamp: timestamp + delay };
    await session.send("Input.dispatchTouchEvent", {
      ...at,
      type: "touchStart",
      touchPoints: [{ x, y }],
    });
    await session.send("Input.dispatchTouchEvent", { ...at, type: "touchEnd", touchPoints: [] });
    await (delay ? pause() : between());
  }
  return page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.id, [x, y]);
}

test("later moves stay through saving, a reload, a move, another rule and a visit to Tiles", async () => {
  const page = await site.show("");
  await open(page, "long.txt", LONG.join(" "));
  await page.locator("#moves li").nth(18).click();
  const whole = () => lineIs(page, LONG.slice(0, 19).join(" "), LONG.slice(19).join(" "));
  await whole();
  assert.equal((await save(page, "sgf")).match(/;[BW]\[/g)?.length, 37);
  assert.equal((await save(page, "psq")).match(/^\d+,\d+,\d+/gm)?.length, 37);
  await page.selectOption("[name=rule]", "caro");
  await page.waitForURL(/rule=caro/);
  await whole();
  await page.click("#show-tiles");
  await lineIs(page, "");
  await reload(page);
  await page.click("#show-gomoku");
  await whole();
  await play(page, "b14");
  await page.locator("#variations button").first().click();
  await lineIs(page, LONG.slice(0, 20).join(" "), LONG.slice(20).join(" "));
});

test("a game that is open in two tabs keeps what each of them adds", async () => {
  const context = await site.browser.newContext({
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const first = await context.newPage();
  await first.goto(site.url);
  await ready(first);
  await open(first, "shared.sgf", "(;SZ[15];B[hh];W[ig]C[old])");
  await first.waitForURL(/moves=h8,i9/);
  const second = await context.newPage();
  await second.goto(first.url());
  await sees(second, "#source-name", "shared.sgf");
  for (const [i, page] of [first, second].entries()) {
    const other = page === first ? second : first;
    const listener = await other.evaluateHandle(() => {
      const tabs = new BroadcastChannel("fivefold");
      return { told: new Promise((resolve) => (tabs.onmessage = () => resolve(tabs.name))) };
    });
    await page.fill("#comment", `tab ${i}`);
    await listener.evaluate(({ told }) => told);
  }
  await second.close();
  await reload(first);
  assert.equal(await first.inputValue("#comment"), "tab 0");
  await first.click("#recent");
  await sees(first, "#recent-games b", "shared.sgf shared.sgf");
});

test("a cancelled engine stays paused after a reload, and in its link", async () => {
  const page = await site.show(`#${THINKING}&you=watch&v=1`);
  await statusIs(page, /Thinking/);
  await page.keyboard.press("Escape");
  await page.waitForURL(/paused/);
  await reload(page);
  assert.match(await page.innerText("#status"), /Paused/);
  for (const you of ["watch", "first"]) {
    const other = await site.show(new URL(page.url()).hash.replace("watch", you), PHONE);
    assert.match(await other.innerText("#status"), /Paused/);
  }
});

test("a double tap does one thing", async () => {
  const page = await site.show(`#${THINKING}&v=1`, PHONE);
  await statusIs(page, /Thinking/);
  assert.equal(await doubleTap(page, "#cancel", () => statusIs(page, /Paused/)), "resume");
  assert.match(await page.innerText("#status"), /Paused/);

  await page.goto(site.url + tileLink(["K0"]));
  await counts(page, "#table .tile", 1);
  await layTile(page);
  await pause();
  await page.touchscreen.tap(...(await middleOf(page.locator(".handle").first())));
  await pause();
  assert.equal(
    await doubleTap(page, "#choices button", () => counts(page, ".draft", 2)),
    "confirm",
  );
  assert.deepEqual(await movesOf(page), ["K0"]);
});

test("in Chinese, notes, damaged files and links, and arbitration are all in Chinese", async () => {
  const page = await site.show("");
  await page.selectOption("#language", "zh-Hant");
  /** @param {RegExp} pattern */
  async function notice(pattern) {
    await sees(page, "#notice-text", pattern);
    assert.doesNotMatch(await page.innerText("#notice"), /[a-z]{4}/i);
  }
  await open(page, "orient-lib-a.lib");
  await notice(/棋譜未註明規則，以「連珠/);
  await open(page, "a.sgf", "(;SZ[15];B[hh]");
  await notice(/無法開啟 a.sgf：第 1 行：檔案不完整/);
  await open(page, "b.sgf", "(;SZ[15]RU[1];B[hh];W[hh])");
  await notice(/第 2 手：h8 已有棋子/);
  await open(page, "c", "");
  await notice(/檔案是空的/);
  await open(page, "gbk-a.sgf");
  await sees(page, ".player small", /谢伟/);
  for (const [hash, pattern] of /** @type {const} */ ([
    ["#moves=h8,z99&v=1", /第 2 手：z99 在 15×15 棋盤之外/],
    ["#game=tiles&moves=K0,K0@0.0+K0@0.0&v=1", /第 2 回合.*重疊/],
    ["#size=99&v=1", /不支援棋盤大小/],
    ["#opening=rif&actions=a1+a2+a3&v=2", /a1 在中央/],
  ])) {
    await page.goto(site.url + hash);
    await notice(pattern);
  }

  await page.goto(site.url + tileLink(lesson("arbitration")));
  await statusIs(page, /青方獲勝.*紅方未給青方留下共活/);
  await page.selectOption("#language", "en");
  await statusIs(page, /Jade wins.*Coral left Jade no shared life/);
});

test("a guessed rule is shown and easy to change, and New game after a file has an opponent", async () => {
  const page = await site.show("#time=20&v=1");
  const moves = "1,8 1,1 2,8 3,1 3,8 5,1 5,8 7,1 6,8 9,1 4,8".split(" ");
  await open(page, "six.psq", `Piskvorky 15x15, 11:11, 0\n${moves.join(",0\n")},0\n-1\n`);
  await statusIs(page, /Black wins.*Freestyle/);
  await sees(page, "#notice-text", /No rule is stated; read as freestyle/);
  await page.click("#offer");
  await page.selectOption(":focus", "renju");
  await statusIs(page, /White wins.*overline.*Renju/);

  await page.click("#new-game");
  await lineIs(page, "");
  await play(page, "h8");
  await counts(page, ".stone", 2);
});

test("no setting clears the game or changes the level without saying so", async () => {
  const page = await site.show("#level=-70&moves=h8,i9&v=2");
  await page.selectOption("[name=rule]", "renju");
  await sees(page, "#notice-text", /The game goes on: Renju/);
  await lineIs(page, "h8 i9");
  await page.selectOption("[name=size]", "9");
  await sees(page, "#notice-text", /A new game.*9 × 9.*under Recent/);
  await page.click("#offer");
  await lineIs(page, "h8 i9");
  await page.selectOption("[name=workers]", "4");
  await sees(page, "#notice-text", /The level stays/);
  assert.equal(await page.inputValue("[name=level]"), "-70");

  await page.goto(`${site.url}#game=tiles&level=25&moves=K0,K2@0.1+T0@0.3&v=1`);
  await sees(page, "#notice-text", "");
  await page.selectOption("[name=searcher]", "mcts");
  await sees(page, "#notice-text", /The level stays/);
  await page.waitForURL(/searcher=mcts.*level=25.*moves=K0,K2/);
});

test("laid tiles stay through a setting, a hint, and Escape during one", async () => {
  const page = await site.show(`#game=tiles&time=600000&moves=${TILES}&v=1`);
  await layTile(page);
  const draft = await page.getAttribute(".draft", "points");
  const stays = async () => {
    await statusIs(page, /Your turn/);
    await pause();
    assert.deepEqual(
      await page.$$eval(".draft", (all) => all.map((tile) => tile.getAttribute("points"))),
      [draft],
    );
  };
  await page.click("#hint");
  await statusIs(page, /Thinking/);
  await page.press("#table", "Escape");
  await stays();
  await page.selectOption("[name=time]", "100");
  await page.selectOption("#language", "en");
  await stays();
  if ((await page.getAttribute("#hint", "aria-pressed")) === "true")
    await page.press("#hint", "Enter");
  await page.press("#hint", "Enter");
  await counts(page, ".advised", 2);
  await stays();
  await page.press("#hint", "Enter");
  await counts(page, ".advised", 0);
  await stays();
});

test("the guide's link is a good move, and the guide explains the controls and keys", async () => {
  const engine = await loadEngine();
  const moves = lesson("link");
  const view = JSON.parse(engine.describe_game({ game: "tiles", moves }));
  const targets = moves.at(-1)?.match(/@\d+/g);
  assert.ok(!view.outcome && targets?.[0] !== targets?.[1]);
  const judged = JSON.parse(engine.review_game({ game: "tiles", moves }, { depth: 2 })).moves.at(
    -1,
  );
  assert.ok(!judged.mark && judged.winRate > judged.best.winRate - 0.05, JSON.stringify(judged));

  const page = await site.show("#game=tiles");
  await page.click("#open-guide");
  await page.waitForSelector("dialog[open]");
  assert.match(await page.innerText("#guide"), /Controls.*pinch.*Keys.*choose an edge.*Home/s);
});

test("a second tile's badges show what it adds, and for whom", async () => {
  const page = await site.show(
    tileLink(["P0", "K2@0.3 K3@0.2", "T0@2.1 T1@2.3", "P3@4.1 P1@4.2", "K2@6.2 K0@6.3"]),
  );
  /** @param {string} name */
  async function browseTo(name) {
    const button = page.locator(`#choices [value='${name}']`);
    while (!(await button.count())) await page.press("#table", "ArrowRight");
    return button;
  }
  const first = await browseTo("P3@3.3");
  assert.deepEqual(await first.locator(".own").allTextContents(), ["+3"]);
  await first.click();
  await counts(page, ".draft", 1);
  const second = await browseTo("K1@8.2");
  assert.deepEqual(await second.locator("b").allTextContents(), ["→2"]);
  assert.equal(await second.getAttribute("aria-label"), "Kite K1@8.2 Jade +2");
});

test("a late tile game is readable on a phone, and both games fit the smallest screens", async () => {
  const page = await site.visit(tileLink(lesson("end").slice(0, 17)), PHONE);
  await page.waitForSelector("#table.far");
  const marks = await page.$$eval("#table text", (texts) =>
    texts
      .filter((text) => getComputedStyle(text).display !== "none")
      .map((text) => ({
        pixels:
          parseFloat(getComputedStyle(text).fontSize) *
          Number(/** @type {SVGTextElement} */ (text).getScreenCTM()?.a),
        ground: getComputedStyle(text.previousElementSibling ?? text).fill,
      })),
  );
  assert.ok(marks.length > 3 && marks.every(({ pixels }) => pixels >= 11));
  assert.equal(new Set(marks.map(({ ground }) => ground)).size, 2);

  for (const [tab, parts] of [
    ["#show-tiles", "#table, #dock"],
    ["#show-gomoku", "#goban"],
  ]) {
    await page.press(tab, "Enter");
    await page.waitForSelector(parts);
    for (const [width, height] of [
      [320, 568],
      [740, 340],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      for (const language of ["en", "zh-Hant"]) {
        await page.selectOption("#language", language);
        await page.evaluate(() => scrollTo(0, 0));
        const where = `${parts} at ${width}x${height} in ${language}`;
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, where);
        for (const part of await page.locator(parts).all()) {
          const box = await part.boundingBox();
          assert.ok(box && box.x + box.width <= width && box.y + box.height <= height, where);
        }
      }
    }
  }
});

test("the keyboard's focus is never lost, and the view follows it along the edges", async () => {
  const page = await site.show(`#${THINKING}&v=1`);
  const focus = () => page.evaluate(() => document.activeElement?.id);
  await page.press("#cancel", "Enter");
  await statusIs(page, /Paused/);
  assert.equal(await focus(), "resume");
  await page.keyboard.press("Enter");
  await statusIs(page, /Thinking.*Searching/);
  assert.equal(await focus(), "cancel");
  await page.press("#move-now", "Enter");
  await reach(page, 4);
  assert.equal(await focus(), "goban");
  for (let i = 0; i < 3; i++) await page.press("#undo", "Enter");
  await reach(page, 0);
  assert.equal(await focus(), "undo");

  await page.goto(site.url + tileLink(lesson("end").slice(0, 8)));
  await counts(page, "#table .tile", 15);
  for (let i = 0; i < 4; i++) await page.press("#table", "+");
  const table = await page.locator("#table").boundingBox();
  for (let i = 0; i < 8; i++) {
    await page.keyboard.press("ArrowRight");
    const [x, y] = await middleOf(page.locator(".site.chosen"));
    assert.ok(
      table &&
        x > table.x &&
        x < table.x + table.width &&
        y > table.y &&
        y < table.y + table.height,
    );
  }
});

test("ten quick presses of Undo are ten steps, and no finding moves the buttons", async () => {
  const page = await site.show(`#time=50&moves=${LONG.slice(0, 24)}&v=1`);
  await page.mouse.click(...(await middleOf(page.locator("#undo"))), { clickCount: 10 });
  await counts(page, ".stone", 4);
  const places = () =>
    page.$$eval("#actions button", (all) =>
      all.map((each) => each.getBoundingClientRect().toJSON()),
    );
  const before = await places();
  await page.click("#hint");
  await sees(page, "#advice", /Best line/);
  assert.deepEqual(await places(), before);
  await page.click("#analyse");
  await counts(page, "#lines button", 5);
  assert.deepEqual(await places(), before);
});

test("with the server gone, the page cancels, resumes and reloads, and it can be installed", async () => {
  const { server, url } = await serve();
  const page = await site.browser.newPage({ ...DESKTOP, locale: "en-GB" });
  page.on("pageerror", (error) => site.errors.push(String(error)));
  await page.goto(`${url}#${THINKING}&v=1`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  server.close();
  server.closeAllConnections();
  await page.press("#cancel", "Enter");
  await page.press("#resume", "Enter");
  await statusIs(page, /Thinking.*Searching/);
  await reload(page);
  await statusIs(page, /Thinking.*Searching/);
  await page.press("#move-now", "Enter");
  await reach(page, 4);
});

test("a slow download shows its progress, and a failed one its cause", async () => {
  const page = await site.browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
  /** @type {[(route: import("playwright-core").Route) => unknown, RegExp][]} */
  const failures = [
    [(route) => route.abort(), /the connection failed/],
    [(route) => route.fulfill({ status: 503 }), /fivefold.wasm \(HTTP 503\)/],
    [(route) => route.fulfill({ body: "<html>" }), /arrived damaged/],
  ];
  for (const [handler, cause] of failures) {
    await page.route("**/*.wasm", handler, { times: 1 });
    await page.goto(site.url);
    await sees(page, "#loading-text", cause);
  }
  await page.route("**/tree.js", (route) => route.abort(), { times: 1 });
  await page.goto(site.url);
  await sees(page, "#loading-text", /Part of the page could not be downloaded/);
  await page.click("#retry");
  await ready(page);

  const bytes = await readFile(`${SITE}/fivefold.wasm`);
  /** @type {import("node:http").ServerResponse | undefined} */
  let download;
  const { server, url } = await serve((request, response) => {
    if (!request.url?.endsWith(".wasm")) return false;
    download = response.writeHead(200, { "Content-Length": bytes.length });
    download.write(bytes.subarray(0, 5e5));
    return true;
  });
  try {
    await page.goto(url);
    await sees(page, "#loading-text", /Downloading the engine… 0.5 MB/);
    assert.equal(Number(await page.getAttribute("#loading-bar", "value")), 5e5 / bytes.length);
    // Only this one is cut: the page's scripts may still be on their way.
    download?.destroy();
    await sees(page, "#loading-text", /the connection failed/);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
