package dev.bestmove.bench.fit;

import dev.bestmove.rummy.bots.model.MoveFeatures;
import java.util.List;

/**
 * The training data from one seat in one deal: the network's inputs for each move that the seat chose, and the seat's
 * result.
 */
record Episode(List<MoveFeatures.NextStep> nextSteps, List<float[]> inputs, int result) {
    static Episode of(List<MoveFeatures> chosen, int result) {
        return new Episode(
                chosen.stream().map(MoveFeatures::nextStep).toList(),
                chosen.stream().map(MoveFeatures::inputs).toList(),
                result);
    }
}
