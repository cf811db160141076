package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.StaticHost.keptVersions;
import static dev.bestmove.web.StaticHost.runningVersion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Tests an update from the real site of release 1.1.0 to this build, with work in every view. The system property
 * {@code bestmove.earlierZip} names that release's zip, which {@code .ci/build-earlier-site} builds.
 */
@Tag("browser")
class UpdateIT {
    private static final String EARLIER_ZIP = System.getProperty("bestmove.earlierZip", "");

    @RegisterExtension
    final Visits visits = new Visits();

    private final FileServer server = new FileServer();
    private final List<History> histories = new ArrayList<>();
    private Person me;

    /** The links that the earlier release wrote for a view: one step back, at present, and one step forward. */
    private record History(String view, String past, String present, String future) {}

    /** Something that the user does, and a part of the link that shows its result. */
    private record Edit(Runnable action, String result) {}

    @BeforeEach
    void publishTheEarlierRelease() {
        String lack = "the update from an earlier release needs -Dbestmove.earlierZip; see .ci/build-earlier-site";
        if (EARLIER_ZIP.isEmpty()) {
            System.out.println("SKIPPED: " + lack + ".");
        }
        assumeFalse(EARLIER_ZIP.isEmpty(), lack);
        publish(FileServer.unzipped(Path.of(EARLIER_ZIP)));
    }

    @AfterEach
    void leave() {
        server.close();
    }

    @Test
    void inChromium() {
        update(visits.chromium());
    }

    @Test
    void inWebKit() {
        update(visits.webKit());
    }

    private void update(Browser browser) {
        me = new Person(browser, MOUSE, server.address());
        String earlier = server.version();
        workInEveryView();
        StaticHost.awaitKept(browser);
        assertThat(runningVersion(browser)).isEqualTo(earlier);

        // Only the service worker can then supply the new files offline.
        server.allowsCaching = false;
        publish(FileServer.zipped());
        assertThat(server.version()).isNotEqualTo(earlier);
        // The user comes back to the tab. In WebKit, a reload would stall the earlier release's check for updates.
        browser.value("document.dispatchEvent(new Event('visibilitychange'))");
        me.seesIn("#notice", "A new version of bestmove is ready");
        assertThat(runningVersion(browser)).isEqualTo(earlier);

        me.reload();
        assertThat(runningVersion(browser)).isEqualTo(server.version());
        assertThat(me.text("#notice")).isEmpty();
        hasWork(histories.get(histories.size() - 1).present());
        Browser.until(() -> keptVersions(browser).size() == 1);
        assertThat(keptVersions(browser)).containsExactly(server.version());

        server.close();
        me.visit("?offline");
        me.seesIn("#answer", "3");
        histories.forEach(this::hasHistory);
    }

    private void publish(Map<String, byte[]> files) {
        server.files.clear();
        server.files.putAll(files);
    }

    /** The controls here have the names that they had in the earlier release. */
    private void workInEveryView() {
        work("rummy", "&hand=k1&table=r4-7", pressing("hand=k1+r9&", "Add r9"), pressing("r9+r10&", "Add r10"));
        work(
                "play",
                "&rules=rummikub&bot=simple&seed=5",
                pressing("actions=draw&", "Draw"),
                pressing("actions=draw%2C", "Draw"));
        work(
                "match3",
                "&board=1121%0A3343%0A5565",
                typing("seed", "7"),
                pressing("settle=true", "Let it settle first"));
        work(
                "level",
                "&board=%3F%3F%3F%0A%3F%3F%3F%0A%3F%3F%3F&moves=3&score=5&games=1&wanted=",
                pressing("board=%23", "Wall", "row 1, column 1…"),
                typing("moves", "9"));
        work(
                "pieces",
                "&pieces=%23%23&use=any&board=2x3",
                pressing("board=2x4", "More columns"),
                pressing("board=2x5", "More columns"));
        work(
                "contest",
                "&task=puzzle&input=2+12+21",
                new Edit(() -> me.type("input", "3 1 1 1"), "input=3+1+1+1&"),
                typing("output", "4"));
    }

    private Edit pressing(String result, String... names) {
        return new Edit(() -> me.press(names), result);
    }

    private Edit typing(String field, String text) {
        return new Edit(() -> me.type(field, text), field + "=" + text + "&");
    }

    /** Makes two edits and undoes the second, which leaves one step to undo and one to redo. */
    private void work(String view, String fields, Edit first, Edit second) {
        me.open(view + fields);
        String past = me.linkWith("view=" + view);
        String present = linkAfter(first);
        String future = linkAfter(second);
        me.press("Undo");
        me.linkWith(present);
        assertThat(List.of(past, present, future)).doesNotHaveDuplicates();
        histories.add(new History(view, past, present, future));
    }

    private String linkAfter(Edit edit) {
        edit.action().run();
        return me.linkWith(edit.result());
    }

    private void hasHistory(History history) {
        // A link with no fields opens the saved work.
        me.visit("?offline#v=1&view=" + history.view());
        hasWork(history.present());
        me.press("Redo");
        hasWork(history.future());
        me.press("Undo", "Undo");
        hasWork(history.past());
        assertThat(me.text("main")).doesNotContain("Failed", "Something has gone wrong");
    }

    /** Checks that the page's link has every field of an earlier link. It may have new fields too. */
    private void hasWork(String link) {
        List<String> expected = fieldsOf(link);
        Browser.until(() -> fieldsOf(me.browser.driver.getCurrentUrl()).containsAll(expected));
        assertThat(fieldsOf(me.browser.driver.getCurrentUrl())).containsAll(expected);
    }

    private static List<String> fieldsOf(String link) {
        return List.of(link.substring(link.indexOf('#') + 1).split("&", -1));
    }
}
