package dev.bestmove.cli.rummy;

import dev.bestmove.rummy.Rules;
import java.util.Iterator;

/** The names of the rule presets, for the help text and for shell completion. */
final class PresetNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Rules.names().iterator();
    }
}
