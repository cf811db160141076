package dev.bestmove.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Goal;
import dev.bestmove.rummy.Notation;
import dev.bestmove.rummy.Rules;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Rummy rules as JSON: a preset's name, or an object with a {@code preset} and the fields to change. */
public final class RummyRules {
    private static final Map<String, Field> FIELDS = new LinkedHashMap<>();

    private record Field(Function<Rules, Object> get, BiConsumer<Rules.Builder, JsonNode> set) {}

    static {
        choice("notation", Notation.values(), Rules::notation, Rules.Builder::notation);
        field("suits", Integer.class, Rules::suits, Rules.Builder::suits);
        field("ranks", Integer.class, Rules::ranks, Rules.Builder::ranks);
        field("copies", Integer.class, Rules::copies, Rules.Builder::copies);
        field("jokers", Integer.class, Rules::jokers, Rules.Builder::jokers);
        field("shortestRun", Integer.class, Rules::shortestRun, Rules.Builder::shortestRun);
        field("smallestSet", Integer.class, Rules::smallestSet, Rules.Builder::smallestSet);
        // Null, for one of each suit, still holds when a printed file is given more suits. It is set with them, below.
        FIELDS.put(
                "largestSet",
                new Field(
                        rules -> rules.largestSet() == rules.suits() ? NullNode.getInstance() : rules.largestSet(),
                        (builder, node) -> {}));
        field("aceHigh", Boolean.class, Rules::aceHigh, Rules.Builder::aceHigh);
        choice("wilds", Rules.Wilds.values(), Rules::wilds, Rules.Builder::wilds);
        choice("standIns", Rules.StandIns.values(), Rules::standIns, Rules.Builder::standIns);
        field("handSize", Integer.class, Rules::handSize, Rules.Builder::handSize);
        field("handLimit", Integer.class, Rules::handLimit, Rules.Builder::handLimit);
        field("meldAll", Boolean.class, Rules::meldAll, Rules.Builder::meldAll);
        choice("tableUse", Rules.TableUse.values(), Rules::tableUse, Rules.Builder::tableUse);
        choice("tableJokers", Rules.TableJokers.values(), Rules::tableJokers, Rules.Builder::tableJokers);
        field("opening", Integer.class, Rules::opening, Rules.Builder::opening);
        field("openingUsesTable", Boolean.class, Rules::openingUsesTable, Rules.Builder::openingUsesTable);
        field("pureRuns", Integer.class, Rules::pureRuns, Rules.Builder::pureRuns);
        field("furtherRun", Boolean.class, Rules::furtherRun, Rules.Builder::furtherRun);
        field("pairs", Boolean.class, Rules::pairs, Rules.Builder::pairs);
        field("costs", Integer[].class, Rules::costs, (builder, costs) -> builder.costs(List.of(costs)));
        field("wildCost", Integer.class, Rules::wildCost, Rules.Builder::wildCost);
        field("cap", Integer.class, Rules::cap, Rules.Builder::cap);
        field("knock", Integer.class, Rules::knock, Rules.Builder::knock);
        choice("goal", Goal.values(), Rules::goal, Rules.Builder::goal);
    }

    private RummyRules() {}

    private static <T> void field(
            String name, Class<T> type, Function<Rules, Object> get, BiConsumer<Rules.Builder, T> set) {
        FIELDS.put(name, new Field(get, (builder, node) -> set.accept(builder, Json.value(name, node, type))));
    }

    private static <E extends Enum<E>> void choice(
            String name, E[] values, Function<Rules, E> get, BiConsumer<Rules.Builder, E> set) {
        field(
                name,
                String.class,
                rules -> Words.name(get.apply(rules)),
                (builder, text) -> set.accept(builder, Words.choose(name, text, values)));
    }

    public static Rules read(JsonNode node) {
        return node.isTextual()
                ? Rules.named(node.asText())
                : JsonFile.within("rules", () -> changed(JsonFile.withoutFormat(node, "rules")));
    }

    /** The rules, in the colours of the tiles in a position's texts. */
    static Rules read(JsonNode node, List<Optional<String>> texts) {
        Rules rules = read(node);
        return rules.notation() != Notation.TILES
                ? rules
                : rules.withColoursOf(texts.stream().flatMap(Optional::stream).collect(Collectors.joining(" ")));
    }

    /** What one piece of the deck is called. */
    public static String noun(Rules rules) {
        return rules.notation() == Notation.TILES ? "tile" : "card";
    }

    private static Rules changed(ObjectNode object) {
        Set<String> known = new LinkedHashSet<>(List.of("format", "preset"));
        known.addAll(FIELDS.keySet());
        Json.checkNames(object, known);
        if (!object.has("preset")) {
            throw InputException.invalid("the field \"preset\" is missing; it names the rules to start from")
                    .in("preset");
        }
        Rules preset = Rules.named(Json.value("preset", object.get("preset"), String.class));
        Rules.Builder builder = preset.toBuilder();
        FIELDS.forEach((name, field) -> {
            if (object.has(name)) {
                field.set.accept(builder, object.get(name));
            }
        });
        JsonNode largest = object.get("largestSet");
        if (largest != null) {
            builder.largestSet(
                    largest.isNull()
                            ? object.path("suits").asInt(preset.suits())
                            : Json.value("largestSet", largest, Integer.class));
        }
        return builder.build();
    }

    /** A preset as a rules file, with every field spelled out. */
    public static JsonNode file(String preset) {
        Rules rules = Rules.named(preset);
        ObjectNode file = JsonFile.blank().put("preset", preset.strip().toLowerCase(Locale.ROOT));
        FIELDS.forEach((name, field) -> file.set(name, Json.MAPPER.valueToTree(field.get.apply(rules))));
        return file;
    }
}
