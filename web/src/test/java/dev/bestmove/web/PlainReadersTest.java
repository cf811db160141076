package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Compares the page's own text parsers with the engines' parsers. The page parses simple text itself, so that a tap
 * need not wait for a reply.
 */
@Tag("browser")
class PlainReadersTest {
    @RegisterExtension
    final Visits visits = new Visits();

    @Test
    void whatThePageTakesForPlainItReadsAsTheEngineDoes() {
        Person me = visits.by(Person.Way.MOUSE);
        me.open("contest");
        Map<?, ?> result = (Map<?, ?>) me.browser.driver.executeAsyncScript(Browser.resource("readers.js"));
        assertThat((List<?>) result.get("differences")).isEmpty();
        assertThat((Long) result.get("fewest")).isGreaterThan(50);
    }
}
