package dev.bestmove.cli.rummy;

import dev.bestmove.rummy.Rules;
import java.util.Iterator;

/** For the help and for completion. */
final class PresetNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Rules.names().iterator();
    }
}
