package dev.bestmove.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.match3.Rules;
import java.util.Optional;

/** Match-3 rules as JSON: a preset's name, or an object with these fields. */
public record Match3Rules(
        String preset, Optional<Boolean> refill, Optional<Boolean> specials, Optional<Boolean> shuffle) {
    public static Rules read(JsonNode node) {
        return node.isTextual()
                ? Rules.named(node.asText())
                : JsonFile.within(
                        "rules",
                        () -> Json.bind(JsonFile.withoutFormat(node, "rules"), Match3Rules.class)
                                .rules());
    }

    private Rules rules() {
        Rules rules = Rules.named(preset);
        return rules.withRefill(refill.orElse(rules.refill()))
                .withSpecials(specials.orElse(rules.specials()))
                .withShuffle(shuffle.orElse(rules.shuffle()));
    }
}
