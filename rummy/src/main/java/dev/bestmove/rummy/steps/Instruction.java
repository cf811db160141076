package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.Step;
import dev.bestmove.rummy.problem.PlacedCard;
import java.util.List;

/** The internal form of a {@link Step}, with cards as plain numbers. The components mean the same as there. */
public record Instruction(Step.Kind action, List<PlacedCard> cards, int meld, List<PlacedCard> result, String text) {}
