package dev.bestmove.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextScannerTest {
    private static List<String> read(TextScanner items) {
        List<String> found = new ArrayList<>();
        while (items.next()) {
            found.add(items.text() + "@" + items.line() + ":" + items.column());
        }
        return found;
    }

    private static InputStream trickle(byte[] bytes) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(1, length));
            }
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void placesAreTheSameInEveryEncodingAndChunking(String encoding) {
        byte[] saved = "\uFEFF10♣,\u00A0J\r\n\r\n\tx|😀;y\rz".getBytes(Charset.forName(encoding));
        List<String> expected = List.of("10♣@1:1", "J@1:6", "x@3:2", "|@3:3", "😀@3:4", "y@3:6", "z@4:1");
        assertThat(read(TextScanner.of(new ByteArrayInputStream(saved)))).isEqualTo(expected);
        assertThat(read(TextScanner.of(trickle(saved)))).isEqualTo(expected);
    }

    @Test
    void anItemMayBeAsLongAsTheLimitAndNoLonger() {
        TextScanner items = TextScanner.of(new ByteArrayInputStream(
                ("1".repeat(TextScanner.MAX_ITEM_BYTES) + " " + "2".repeat(TextScanner.MAX_ITEM_BYTES + 1))
                        .getBytes(UTF_8)));
        assertThat(items.next()).isTrue();
        assertThat(items.length()).isEqualTo(TextScanner.MAX_ITEM_BYTES);
        assertThat(items.digits()).isEqualTo(Long.MAX_VALUE);
        assertThatThrownBy(items::next).hasMessageContaining("limit of 1,000,000");
    }

    @Test
    void errorsQuoteTheItemShortAndHarmless() {
        TextScanner items = TextScanner.of("\n  \u001b[2J" + "x".repeat(99));
        items.next();
        assertThat(items.expected("a card").describe())
                .isEqualTo("line 2, column 3: found \"\\u001b[2Jxxxxxxxxxxxxxxxxxxxx...\"; expected a card");
    }
}
