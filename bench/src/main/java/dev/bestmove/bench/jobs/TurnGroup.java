package dev.bestmove.bench;

import static dev.bestmove.bench.RummikubJobs.RULES;

import dev.bestmove.bench.RummikubJobs.Turn;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Rummy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The groups of Rummikub turns that are raced. */
enum RummikubTurns {
    GAMES("self-played games"),
    TABLE_0("rack 14, table 0"),
    TABLE_30("rack 14, table 30"),
    TABLE_60("rack 14, table 60"),
    TABLE_80("rack 14, table 80"),
    JOKERS("rack 30 with both jokers");

    final String title;

    RummikubTurns(String title) {
        this.title = title;
    }

    /** So many turns, or whole games of about as many. */
    List<Turn> make(int count) {
        Random random = new Random(1);
        List<Turn> turns = new ArrayList<>();
        while (turns.size() < count) {
            turns.addAll(
                    switch (this) {
                        case GAMES -> game(random);
                        case TABLE_0 -> deal(random, 14, 0, false);
                        case TABLE_30 -> deal(random, 14, 30, false);
                        case TABLE_60 -> deal(random, 14, 60, false);
                        case TABLE_80 -> deal(random, 14, 80, false);
                        case JOKERS -> deal(random, 30, random.nextInt(65), true);
                    });
        }
        return turns;
    }

    /** The table is what can be melded of ever more of the other tiles, once that is enough. */
    private static List<Turn> deal(Random random, int rack, int table, boolean jokers) {
        List<Card> deck = HandJobs.shuffled(RULES, random);
        deck.sort(Comparator.comparing(card -> !(jokers && card.isJoker())));
        List<Meld> melds = List.of();
        for (int size = table, laid = 0; laid < table && rack + size <= deck.size(); size++) {
            Play play = Rummy.solve(Hand.of(RULES, deck.subList(rack, rack + size)), RULES.table(""));
            melds = play.melds();
            laid = play.laid();
        }
        return List.of(new Turn(deck.subList(0, rack), melds, true));
    }

    /** Four players, each of whom lays all that can be laid, or draws. */
    private static List<Turn> game(Random random) {
        Deque<Card> pool = new ArrayDeque<>(HandJobs.shuffled(RULES, random));
        List<List<Card>> racks = new ArrayList<>(
                Stream.generate(() -> Stream.generate(pool::pop).limit(14).toList())
                        .limit(4)
                        .toList());
        boolean[] opened = new boolean[4];
        List<Meld> table = List.of();
        List<Turn> turns = new ArrayList<>();
        for (int player = 0; !pool.isEmpty() && !racks.contains(List.<Card>of()); player = (player + 1) % 4) {
            turns.add(new Turn(racks.get(player), table, opened[player]));
            Play play = Rummy.solve(turns.get(turns.size() - 1).position());
            table = play.melds();
            opened[player] |= play.laid() > 0;
            racks.set(
                    player,
                    play.laid() > 0
                            ? play.left()
                            : Stream.concat(play.left().stream(), Stream.of(pool.pop()))
                                    .toList());
        }
        return turns;
    }
}
