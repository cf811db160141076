package dev.bestmove.web;

import static dev.bestmove.web.StaticHost.keptVersions;
import static dev.bestmove.web.StaticHost.runningVersion;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Tests the static site over time: the first visit, use offline, and an update to a new version. Each test has its own
 * file server.
 */
@Tag("browser")
class HostingIT {
    private static final String NEXT = "v000000000002";

    @RegisterExtension
    final Visits visits = new Visits();

    private final FileServer server = new FileServer();
    private final String version = server.version();
    private Browser browser;
    private Person me;

    @BeforeEach
    void arrive() {
        browser = visits.chromium();
        me = new Person(browser, Person.Way.MOUSE, server.address());
    }

    @AfterEach
    void leave() {
        server.close();
    }

    private void solve(String input, String answer) {
        me.type("input", input);
        me.sees(answer + " can");
    }

    /** Publishes the current files under a new version name. The name is all that distinguishes two versions. */
    private void publishNext() {
        Map<String, byte[]> old = Map.copyOf(server.files);
        server.files.clear();
        old.forEach((path, bytes) -> server.files.put(
                path.replace(version, NEXT),
                List.of("index.html", "offline.js").contains(path)
                        ? new String(bytes, UTF_8).replace(version, NEXT).getBytes(UTF_8)
                        : bytes));
    }

    /** Makes the browser check for a new version, and returns the outcome. */
    private String update() {
        return browser.value("""
                navigator.serviceWorker.ready.then((it) => it.update()).then(({ installing }) => new Promise((done) => {
                  installing.onstatechange = () => /activated|redundant/.test(installing.state) && done(installing.state);
                }))""");
    }

    /** Moves on to a new version, and waits until the old one has been deleted. */
    private void updateToNext() {
        int kept = keptVersions(browser).size();
        publishNext();
        assertThat(update()).isEqualTo("activated");
        me.reload();
        Browser.until(() -> keptVersions(browser).size() <= kept);
    }

    private int gzippedSize(Predicate<String> paths) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (String path : server.files.keySet().stream().filter(paths).toList()) {
            try (OutputStream out = new GZIPOutputStream(all)) {
                out.write(server.files.get(path));
            }
        }
        return all.size();
    }

    @Test
    void aFirstVisitAndThePhotoReaderAreEachUnderAMegabyteGzipped() throws IOException {
        me.open("rummy");
        StaticHost.awaitKept(browser);
        assertThat(gzippedSize(path -> server.requests.contains("GET /my%20games/best/" + path)))
                .isBetween(500_000, 999_999);
        assertThat(server.requests).noneMatch(request -> request.endsWith("camera.wasm"));
        assertThat(gzippedSize(path -> path.endsWith("camera.wasm"))).isBetween(1, 999_999);
    }

    @Test
    void thePhotoReaderIsFetchedOnFirstUseAndThenKeptThroughUpdates() {
        me.open("rummy");
        StaticHost.awaitKept(browser);
        server.close();
        me.upload("photo-rack", PhotoPageTest.RACK);
        me.sees("the photo reader could not be loaded. It needs the network the first time.");
        browser.consoleErrors();
        server.start();
        me.press("Retry");
        me.sees("Read 8 tiles");

        updateToNext();
        server.close();
        browser.tell("Network.clearBrowserCache", Map.of());
        me.reload();
        assertThat(runningVersion(browser)).isEqualTo(NEXT);
        PhotoPageTest.photograph(me, "table", PhotoPageTest.TABLE, "50 tiles");
        assertThat(server.requests).allMatch(request -> request.startsWith("GET "));
    }

    @Test
    void onlyTheSitesFilesAreAskedForAndThenNoneAreNeeded() {
        me.visit("index.html#v=1&view=contest&task=puzzle");
        solve("2 12 21", "1 pair");
        StaticHost.awaitKept(browser);
        assertThat(server.requests)
                .filteredOn(request -> !request.endsWith("/favicon.ico"))
                .map(request -> request.replace("GET /my%20games/best/", "").replaceFirst("\\?\\d+$", ""))
                .allMatch(path -> path.isEmpty() || server.files.containsKey(path));

        server.close();
        browser.tell("Network.clearBrowserCache", Map.of());
        me.visit("?from=home");
        me.hasField("input", "2 12 21");
        solve("3 1 1 1", "3 pairs");
    }

    @Test
    void theEngineIsKeptUnpacked() {
        me.open("contest");
        StaticHost.awaitKept(browser);
        assertThat(browser.<Boolean>value(
                        "fetch(arguments[0]).then((it) => it.arrayBuffer()).then(WebAssembly.validate)",
                        version + "/engine/bestmove.bin"))
                .isTrue();
    }

    @Test
    void itHasWhatAHomeScreenNeeds() {
        me.open("contest");
        assertThat(browser.<List<Object>>value("""
                        (async () => {
                          const address = document.querySelector("link[rel=manifest]").href;
                          const { display, start_url, icons } = await (await fetch(address)).json();
                          const sizes = icons.map(async ({ src, sizes }) => {
                            const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
                            return sizes === `${width}x${height}` && width;
                          });
                          return [display, new URL(start_url, address).href, ...(await Promise.all(sizes))];
                        })()""")).containsExactly("standalone", server.address(), 192L, 512L);
    }

    @Test
    void aNewVersionComesWholeOrNotAtAllAndKeepsTheWork() {
        me.open("contest&task=puzzle");
        solve("2 12 21", "1 pair");
        StaticHost.awaitKept(browser);

        publishNext();
        byte[] engine = server.files.put(NEXT + "/engine/bestmove.bin", new byte[100]);
        assertThat(update()).isEqualTo("redundant");
        me.reload();
        assertThat(runningVersion(browser)).isEqualTo(version);
        me.sees("1 pair can");
        browser.consoleErrors();

        server.files.put(NEXT + "/engine/bestmove.bin", engine);
        browser.value("navigator.serviceWorker.ready.then((it) => void it.update())");
        me.seesIn("#notice", "A new version of bestmove is ready");
        server.close();
        browser.tell("Network.clearBrowserCache", Map.of());
        assertThat(browser.<Boolean>value("fetch(arguments[0]).then((it) => it.ok)", version + "/engine/worker.js"))
                .as("the open tab still has its own files")
                .isTrue();

        me.reload();
        assertThat(runningVersion(browser)).isEqualTo(NEXT);
        me.hasField("input", "2 12 21");
        solve("3 1 1 1", "3 pairs");
        assertThat(me.text("#notice")).isEmpty();
        Browser.until(() -> keptVersions(browser).size() == 1);
        assertThat(keptVersions(browser)).containsExactly(NEXT);
    }

    @Test
    void aReloadFindsANewVersionInWebKit() {
        browser = visits.webKit();
        me = new Person(browser, Person.Way.MOUSE, server.address());
        me.open("contest");
        StaticHost.awaitKept(browser);
        publishNext();
        me.reload();
        me.seesIn("#notice", "A new version of bestmove is ready");
        me.reload();
        assertThat(runningVersion(browser)).isEqualTo(NEXT);
    }

    @Test
    void theKeptPageHasTheHostsHeadersForItsAddress() {
        server.headers.put("", Map.of("Permissions-Policy", "camera=()"));
        server.headers.put("index.html", Map.of("Permissions-Policy", "microphone=()"));
        me.open("contest");
        StaticHost.awaitKept(browser);
        server.close();
        browser.tell("Network.clearBrowserCache", Map.of());
        String allowed = "['camera', 'microphone'].filter((feature) => document.featurePolicy.allowsFeature(feature))";
        me.visit("?again");
        assertThat(browser.<List<String>>value(allowed)).containsExactly("microphone");
        me.visit("index.html");
        assertThat(browser.<List<String>>value(allowed)).containsExactly("camera");
    }

    @Test
    void aPageThatTheHostRedirectsOpensOffline() {
        server.redirectsIndex = true;
        me.open("contest&task=puzzle");
        StaticHost.awaitKept(browser);
        server.close();
        browser.tell("Network.clearBrowserCache", Map.of());
        me.visit("index.html");
        solve("2 12 21", "1 pair");
    }

    @Test
    void anotherAppsCacheIsNeitherUsedNorDeleted() {
        server.files.put("news.txt", "fresh".getBytes(UTF_8));
        browser.value("caches.open('other').then((cache) => cache.put('news.txt', new Response('stale')))");
        me.open("contest");
        StaticHost.awaitKept(browser);
        assertThat(browser.<String>value("fetch('news.txt').then((it) => it.text())"))
                .isEqualTo("fresh");
        updateToNext();
        assertThat(keptVersions(browser)).containsExactlyInAnyOrder("other", NEXT);
    }

    @Test
    void aSecondCopyInAFolderBelowKeepsItsOwnVersion() {
        Map<String, byte[]> copy = Map.copyOf(server.files);
        copy.forEach((path, bytes) -> server.files.put("copy/" + path, bytes));
        me.open("contest");
        StaticHost.awaitKept(browser);
        me.visit("copy/");
        assertThat(Browser.until(() -> browser.value("navigator.serviceWorker.controller.scriptURL.includes('copy')")))
                .isTrue();
        assertThat(me.text("#notice")).isEmpty();

        me.visit("");
        updateToNext();
        assertThat(keptVersions(browser)).containsExactlyInAnyOrder(version, NEXT);
        server.close();
        browser.tell("Network.clearBrowserCache", Map.of());
        me.visit("copy/#v=1&view=contest&task=puzzle");
        assertThat(runningVersion(browser)).isEqualTo(version);
        solve("2 12 21", "1 pair");
    }

    @Test
    void theSiteIsKeptAgainAfterAnotherAppHasClearedTheCaches() {
        me.open("contest&task=puzzle");
        StaticHost.awaitKept(browser);
        browser.value("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))");
        me.reload();
        assertThat(Browser.until(() -> browser.value("caches.match('index.html').then(Boolean)")))
                .isTrue();
        server.close();
        browser.tell("Network.clearBrowserCache", Map.of());
        me.reload();
        solve("2 12 21", "1 pair");
    }

    @Test
    void aBrowserWithoutWasmGcIsToldSo() {
        server.files.compute(
                version + "/engine/pool.js",
                (path, text) -> ("WebAssembly.validate = () => false;" + new String(text, UTF_8)).getBytes(UTF_8));
        me.open("rummy");
        me.seesIn("#notice", "This browser cannot run bestmove, which needs WebAssembly with garbage collection");
        assertThat(server.requests).noneMatch(request -> request.endsWith(".wasm") || request.endsWith(".bin"));
    }

    @Test
    void anEngineThatDidNotComeIsAskedForAgain() {
        byte[] engine = server.files.remove(version + "/engine/bestmove.bin");
        me.open("contest&task=puzzle&input=2+12+21");
        me.sees("Failed: the engine could not be loaded");
        me.seesIn("#notice", "could not be kept on this device");
        browser.consoleErrors();
        server.files.put(version + "/engine/bestmove.bin", engine);
        me.press("Retry");
        me.sees("1 pair can");
    }

    @Test
    void anEngineThatIsCutShortIsNeitherRunNorKept() {
        server.files.compute(version + "/engine/bestmove.bin", (path, file) -> Arrays.copyOf(file, file.length / 2));
        me.open("contest&task=puzzle&input=2+12+21");
        me.sees("Failed: the engine could not be loaded");
        me.seesIn("#notice", "could not be kept on this device");
        browser.consoleErrors();
    }
}
