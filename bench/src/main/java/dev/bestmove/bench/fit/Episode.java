package dev.bestmove.bench.fit;

import dev.bestmove.rummy.bots.Prospect;
import java.util.List;

/** What one seat chose in a deal, and how the deal went for it. */
record Episode(List<Prospect.Sequel> sequels, List<float[]> inputs, int result) {
    static Episode of(List<Prospect> chosen, int result) {
        return new Episode(
                chosen.stream().map(Prospect::sequel).toList(),
                chosen.stream().map(Prospect::inputs).toList(),
                result);
    }
}
