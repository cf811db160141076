package dev.bestmove.cli.match3;

import dev.bestmove.match3.Strategy;
import java.util.Iterator;

/** The names of the match-3 bots, which picocli lists in the help and in shell completion. */
final class BotNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Strategy.names().iterator();
    }
}
