package dev.bestmove.rummy.reasons;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Setup;
import java.util.ArrayList;
import java.util.List;

/**
 * Lists the smallest melds that hold a card and no wild card. A <i>way</i> is the other cards of one such meld. Every
 * larger meld with the card contains one of them. Cards are given by their faces, so a false joker is the tile that it
 * plays as.
 */
final class MeldWays {
    private MeldWays() {}

    static List<Cards> of(Setup setup, int face) {
        List<Cards> ways = runs(setup, face);
        CompiledRules rules = setup.rules.turn;
        for (int suits = 0; rules.has(Feature.SETS) && suits < 1 << rules.suits(); suits++) {
            if ((suits >> Cell.suit(face) & 1) != 0 && Integer.bitCount(suits) == rules.smallestSet()) {
                Cards way = Cards.NONE;
                for (int rest = suits; rest != 0; rest &= rest - 1) {
                    way = way.with(Cell.withSuit(face, Integer.numberOfTrailingZeros(rest)));
                }
                ways.add(way.without(face));
            }
        }
        return ways;
    }

    static List<Cards> runs(Setup setup, int face) {
        CompiledRules rules = setup.rules.turn;
        List<Cards> ways = new ArrayList<>();
        for (int first = 0; first + rules.shortestRun() <= rules.columns(); first++) {
            Cards run = Cards.NONE;
            for (int column = first; column < first + rules.shortestRun(); column++) {
                run = run.with(rules.wrap(Cell.of(column, Cell.suit(face))));
            }
            if (run.has(face)) {
                ways.add(run.without(face));
            }
        }
        return ways;
    }

    /** The faces of those cards that are not wild. */
    static Cards faces(Setup setup, Cards cards) {
        Cards faces = Cards.NONE;
        for (int card : setup.withoutWilds(cards).cells()) {
            faces = faces.with(setup.wilds.face(card));
        }
        return faces;
    }

    /** The cards that play as these faces. */
    static Cards cards(Setup setup, Cards faces) {
        int wild = setup.wilds.cell();
        return wild != Cell.NONE && faces.has(wild) ? faces.without(wild).with(Cell.JOKER) : faces;
    }

    static Cards common(Cards some, Cards others) {
        return some.minus(some.minus(others));
    }
}
