package dev.bestmove.rummy;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes out the play that a {@link Scorer} has just found. */
final class Answer {
    private final Position position;
    private final Scorer scorer;

    private final Layout layout;
    private final Mover mover;

    private Answer(Position position, Scorer scorer) {
        this.position = position;
        this.scorer = scorer;

        layout = scorer.arranger.layout;
        mover = new Mover(position);
    }

    /** A hand that has no shortfall of pairs, laid as pairs. */
    static Play asPairs(Position position, Scorer scorer) {
        return new Answer(position, scorer).pairs();
    }

    /** The best play, as a part of the scorer's present job. */
    static Play find(Position position, Scorer scorer) {
        Answer answer = new Answer(position, scorer.scoreNext(position));
        return switch (scorer.way) {
            case NOTHING -> answer.nothing();
            case TABLES -> answer.fromTables();
            case PAIRS -> answer.pairs();
            case OPENING -> answer.openAndGoOn();
            case MELDS ->
                Scorer.rearranges(position) && !position.table.isEmpty()
                        ? answer.rearranged()
                        : answer.beside(scorer.arranger);
        };
    }

    private Play nothing() {
        scorer.load(position, position.discards, scorer.jokersKept);
        return play(position.table, position.discards ? scorer.arranger.stock.costliest() : -1, scorer.optimal());
    }

    private Play fromTables() {
        int loss = position.discards && !scorer.discarded ? -1 : scorer.loss;
        Objects.requireNonNull(position.suitTables).trace(position.bits, position.discards, loss, layout);
        return play(mover.make(Drafter.drafts(position.rules, layout, List.of())), layout.discard, true);
    }

    private Play pairs() {
        List<Meld> melds = new ArrayList<>(position.table);
        for (Meld pair : Pairing.melds(position)) {
            mover.writer.lay(pair);
            pair.cards().forEach(mover.hand::remove);
            melds.add(pair);
        }
        return play(melds, position.discards ? position.wilds.face(mover.hand.get(0)) : -1, true);
    }

    /** New melds beside a table that is at most extended. */
    private Play beside(Arranger arranger) {
        List<Draft> drafts = new ArrayList<>();
        for (Meld meld : position.table) {
            drafts.add(Draft.of(meld, drafts.size(), position.wilds));
        }
        for (int i = 0; i < arranger.fixedCount; i++) {
            int entry = arranger.fixed[i];
            int index =
                    Arranger.meld(entry) >= 0 ? Arranger.meld(entry) : position.table.size() - 1 - Arranger.meld(entry);
            if (index == drafts.size()) {
                drafts.add(new Draft(Meld.Kind.RUN, Arranger.cell(entry) & 7, -1));
            }
            drafts.get(index).join(Arranger.cell(entry), Arranger.isWild(entry), position.rules);
        }
        drafts.addAll(Drafter.drafts(position.rules, arranger.layout, List.of()));
        return play(mover.make(drafts), arranger.layout.discard, scorer.optimal());
    }

    private Play rearranged() {
        int held = scorer.load(position, scorer.discarded, scorer.jokersKept);
        List<Draft> cores = new Keeper(position, scorer.arranger, scorer.stop, scorer.loss - held, scorer.terms).cores;
        mover.bind(scorer.terms);
        return play(mover.make(Drafter.drafts(position.rules, layout, cores)), layout.discard, !scorer.stop.stopped());
    }

    /** Lays the opening, and then plays on as one who has opened. */
    private Play openAndGoOn() {
        boolean optimal = scorer.optimal();

        Play opening = beside(scorer.opening().opener);
        Position.Options options = new Position.Options(
                position.options.goal(), true, position.options.keepJokers(), false, false, List.of());
        Play rest =
                find(new Position(position.wilds, opening.left(), opening.melds(), options, scorer.discarded), scorer);
        List<Step> steps = new ArrayList<>(opening.steps());
        steps.addAll(rest.steps());
        return new Play(position, rest.melds(), steps, rest.discard().orElse(null), optimal && rest.optimal());
    }

    private Play play(List<Meld> melds, int discardCell, boolean optimal) {
        Card discard = discardCell < 0 ? null : mover.discard(discardCell);
        return new Play(position, melds, mover.writer.steps, discard, optimal);
    }
}
