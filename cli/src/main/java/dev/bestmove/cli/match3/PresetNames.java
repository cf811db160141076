package dev.bestmove.cli.match3;

import dev.bestmove.match3.Rules;
import java.util.Iterator;

/** For the help and for completion. */
final class PresetNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Rules.names().iterator();
    }
}
