package dev.bestmove.api.rummy;

import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import dev.bestmove.rummy.Deal;
import java.util.List;
import java.util.Optional;

/**
 * A deal's starting conditions and its actions. It is the request of {@code rummy.game}, and with a {@code format} it
 * is the game record that people save. {@code names} lists the players by seat, and has no effect on the deal.
 * {@code deal} is the deal's number in its match.
 */
public record DealRecord(
        Optional<Integer> format,
        RummyRules rules,
        Optional<Integer> players,
        Optional<List<String>> names,
        Optional<Long> seed,
        Optional<String> deck,
        Optional<Integer> first,
        Optional<List<Integer>> totals,
        Optional<Integer> deal,
        Optional<List<String>> actions)
        implements Saved, Inlined {

    /** The record of a deal whose cards were shuffled by its seed, and not given as a deck. */
    public static DealRecord of(RummyRules rules, Deal deal, List<String> names) {
        return new DealRecord(
                Optional.of(FORMAT),
                rules,
                Optional.of(names.size()),
                Optional.of(names),
                Optional.of(deal.seed()),
                Optional.empty(),
                Optional.of(deal.first()),
                Optional.of(deal.view().totals()),
                deal.view().hasMatch() ? Optional.of(deal.number()) : Optional.empty(),
                Optional.of(RummyOps.names(deal.actions())));
    }

    @Override
    public void check() {
        replay();
    }

    /** The deal after its actions. */
    public Deal replay() {
        return start().after(actions.orElse(List.of()));
    }

    Deal start() {
        int seats = players.or(() -> totals.map(List::size))
                .or(() -> names.map(List::size))
                .orElse(2);
        Deal.Builder builder = Deal.builder(rules.colouredBy(List.of(deck)), seats)
                .seed(seed.orElse(1L))
                .totals(totals.orElse(List.of()));
        first.ifPresent(builder::first);
        deal.ifPresent(builder::deal);
        deck.ifPresent(builder::deck);
        if (names.isPresent() && names.get().size() != seats) {
            throw InputException.invalid(
                            "names has " + names.get().size() + "; expected one for each of " + seats + " seats")
                    .in("names");
        }
        return builder.build();
    }
}
