package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** Serves the files of the static site's zip from a plain file server. */
class StaticHost implements Host {
    final FileServer server = new FileServer();

    static void awaitKept(Browser browser) {
        assertThat(Browser.until(() -> browser.value("navigator.serviceWorker.controller !== null")))
                .as("the site was kept for use offline")
                .isTrue();
    }

    static String runningVersion(Browser browser) {
        return browser.value("document.scripts[0].src.split('/').at(-2)");
    }

    static List<String> keptVersions(Browser browser) {
        return browser.value("caches.keys().then((names) => names.map((name) => name.split(' ').at(-1)))");
    }

    @Override
    public String address() {
        return server.address();
    }

    @Override
    public boolean isIdle(Browser browser) {
        return browser.value("probe.line.busy.size === 0");
    }

    @Override
    public String noReply() {
        return "the engine could not be loaded";
    }
}
