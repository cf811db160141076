package dev.bestmove.api.rummy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Fault;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.vision.Scan;
import dev.bestmove.vision.SeenTile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds what looks wrong in the reading of a photograph. It only reports, and never changes the reading. */
final class ScanFaults {
    private static final String NO_TILES =
            "no tiles were found; take the photograph from above, with the numbers sharp and in view";

    private final Scan scan;
    private final Rules rules;
    private final List<String> deck;
    private final List<String> read = new ArrayList<>();

    ScanFaults(Scan scan, Rules rules) {
        this.scan = scan;
        this.rules = rules;
        deck = RummyOps.names(rules.deck());
        scan.rows().forEach(row -> row.forEach(tile -> read.add(tile.name())));
    }

    static String text(List<SeenTile> row) {
        return Words.spaced(row.stream().map(SeenTile::name).toList());
    }

    /** Returns the reason to check a tile, if there is one. */
    Optional<String> doubt(SeenTile tile) {
        String name = tile.name();
        int copies = Collections.frequency(deck, name);
        int seen = Collections.frequency(read, name);
        if (seen > copies) {
            return Optional.of(name + (seen > 1 ? " was read " + seen + " times" : " was read") + ", but the game has "
                    + (copies == 0 ? "no such tile" : "only " + copies));
        }
        if (tile.cutOff()) {
            return Optional.of(name + " is at the edge of the photograph, and may be partly hidden");
        }
        String other = tile.runnerUp().isEmpty() ? "no tile at all" : tile.runnerUp();
        return tile.unsure() ? Optional.of(name + " is doubtful; it may be " + other) : Optional.empty();
    }

    /** Returns all the faults, row by row. {@code melds} tells whether each row must be a legal meld. */
    List<Fault> all(boolean melds) {
        if (read.isEmpty()) {
            return List.of(new Fault(0, "", NO_TILES));
        }
        List<String> rows = scan.rows().stream().map(ScanFaults::text).toList();
        List<Optional<String>> broken = rows.stream()
                .map(row -> melds ? illegality(row) : Optional.<String>empty())
                .toList();
        List<Fault> faults = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            List<String> reasons = new ArrayList<>();
            if (broken.get(row).isPresent()) {
                reasons.add(broken.get(row).get());
                for (Scan.Gap gap : scan.gaps()) {
                    // A gap is reported once, with the first of its two rows that is broken.
                    if (row == (broken.get(gap.left()).isPresent() ? gap.left() : gap.right())) {
                        missedTile(rows.get(gap.left()), rows.get(gap.right())).ifPresent(reasons::add);
                    }
                }
            }
            scan.rows().get(row).forEach(tile -> doubt(tile).ifPresent(reasons::add));
            for (String reason : reasons.stream().distinct().toList()) {
                faults.add(new Fault(row + 1, rows.get(row), reason));
            }
        }
        return faults;
    }

    private Optional<String> illegality(String row) {
        try {
            return Rummy.check(rules.table(row)).stream().map(Fault::reason).findFirst();
        } catch (InputException e) {
            return Optional.of(e.getMessage());
        }
    }

    /** Two melds often lie a tile apart. So a gap is reported only if a tile in it would make one legal meld. */
    private Optional<String> missedTile(String left, String right) {
        return deck.stream()
                        .anyMatch(tile ->
                                illegality(left + " " + tile + " " + right).isEmpty())
                ? Optional.of(
                        "there is a gap between " + left + " and " + right + ", where a tile may have been missed")
                : Optional.empty();
    }
}
