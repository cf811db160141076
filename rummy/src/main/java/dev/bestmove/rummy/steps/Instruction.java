package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.Step;
import dev.bestmove.rummy.problem.PlacedCard;
import java.util.List;

/**
 * One thing to do at the table.
 *
 * @param meld the group that changes, from 0; -1 for none
 * @param result that group afterwards
 */
public record Instruction(Step.Kind action, List<PlacedCard> cards, int meld, List<PlacedCard> result, String text) {}
