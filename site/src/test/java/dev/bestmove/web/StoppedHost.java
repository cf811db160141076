package dev.bestmove.web;

import java.util.Map;

/** The same, with the server stopped after each browser's one visit. */
final class StoppedHost extends StaticHost {
    StoppedHost() {
        server.close();
    }

    @Override
    public void admit(Browser browser) {
        server.start();
        browser.driver.get(address());
        awaitKept(browser);
        Browser.until(() -> browser.value("probe.isIdle()"));
        server.close();
        if (browser.isChromium()) {
            browser.tell("Network.clearBrowserCache", Map.of());
        }
    }
}
