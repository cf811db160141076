package dev.bestmove.web;

import java.util.Map;

/**
 * Serves the static site for one visit from each browser, and then stops the file server, so that the tests run
 * offline.
 */
final class StoppedHost extends StaticHost {
    StoppedHost() {
        server.close();
    }

    @Override
    public void admit(Browser browser) {
        server.allowsCaching = browser.isChromium();
        server.start();
        browser.driver.get(address());
        awaitKept(browser);
        Browser.until(() -> browser.value("probe.isIdle()"));
        // The photo reader is kept from its first use, which HostingIT tests.
        browser.value("fetch(new URL('engine/camera.wasm', document.scripts[0].src)).then((it) => it.ok)");
        server.close();
        if (browser.isChromium()) {
            browser.tell("Network.clearBrowserCache", Map.of());
        }
    }
}
