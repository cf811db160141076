package dev.bestmove.bench.jobs;

import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Table;
import java.util.List;

/** A Rummikub turn to solve: the player's tiles, the melds on the table, and whether the player has opened. */
public record RummikubTurn(List<Card> rack, List<Meld> table, boolean opened) {
    /** Reads a turn that {@link #line} wrote. */
    static RummikubTurn parse(String line) {
        String[] parts = line.split(";", -1);
        Position position = Position.of(Rules.RUMMIKUB.hand(parts[0]))
                .table(Rules.RUMMIKUB.table(parts[1]))
                .build();
        return new RummikubTurn(position.hand(), position.table(), Boolean.parseBoolean(parts[2]));
    }

    /** The turn as one line of text. */
    public String line() {
        return rackText() + ";" + tableText() + ";" + opened;
    }

    /** The JSON request that solves the turn. */
    public String request() {
        return "{\"op\":\"rummy.solve\",\"rules\":\"rummikub\",\"hand\":\"" + rackText() + "\",\"table\":\""
                + tableText() + "\",\"opened\":" + opened + "}";
    }

    private String rackText() {
        return Hand.of(Rules.RUMMIKUB, rack).toString();
    }

    private String tableText() {
        return Table.of(Rules.RUMMIKUB, table).toString();
    }

    Position position() {
        return Position.of(Hand.of(Rules.RUMMIKUB, rack))
                .table(Table.of(Rules.RUMMIKUB, table))
                .opened(opened)
                .build();
    }
}
