package dev.bestmove.cli.match3;

import dev.bestmove.match3.Rules;
import java.util.Iterator;

/** The names of the match-3 rule presets, which picocli lists in the help and in shell completion. */
final class PresetNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Rules.names().iterator();
    }
}
