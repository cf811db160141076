package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

/** Serves the files of the static site's zip from a plain file server. */
class StaticHost implements Host {
    final FileServer server = new FileServer();

    static void awaitKept(Browser browser) {
        assertThat(Browser.until(() -> browser.value("navigator.serviceWorker.controller !== null")))
                .as("the site was kept for use offline")
                .isTrue();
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
