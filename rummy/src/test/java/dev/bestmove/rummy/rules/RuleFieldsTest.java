package dev.bestmove.rummy.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Rules;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks that the table of fields, the builder and the groups of rules agree on every field. */
class RuleFieldsTest {
    /** Each component of each group, in the form that a rules file has. */
    private static Map<String, Object> grouped(Rules rules) throws ReflectiveOperationException {
        Map<String, Object> fields = new HashMap<>();
        for (Method getter : Rules.class.getMethods()) {
            if (getter.getReturnType().isRecord() && getter.getName().endsWith("Rules")) {
                for (RecordComponent component : getter.getReturnType().getRecordComponents()) {
                    Object value = component.getAccessor().invoke(getter.invoke(rules));
                    fields.put(component.getName(), value instanceof Enum<?> choice ? Words.name(choice) : value);
                }
            }
        }
        int largestSet = rules.meldRules().largestSet();
        fields.put(
                "largestSet",
                Optional.of(largestSet)
                        .filter(cards -> cards != rules.deckRules().suits()));
        return fields;
    }

    private static List<Object> candidates(Class<?> type) {
        if (type == int.class) {
            return List.of(2, 4, 6, 20);
        }
        if (type == boolean.class) {
            return List.of(true, false);
        }
        return type.isEnum() ? List.of(type.getEnumConstants()) : List.of(List.of(3, 5));
    }

    @Test
    void eachBuilderMethodChangesItsOwnFieldAndNoOther() throws ReflectiveOperationException {
        for (String field : Rules.GIN.fields().keySet()) {
            Method setter = Stream.of(Rules.Builder.class.getMethods())
                    .filter(method -> method.getName().equals(field))
                    .findFirst()
                    .orElseThrow();
            int changes = 0;
            for (String preset : Rules.names()) {
                for (Object value : candidates(setter.getParameterTypes()[0])) {
                    changes += changesOnlyThatField(Rules.named(preset), setter, value) ? 1 : 0;
                }
            }
            assertThat(changes).as(field).isPositive();
        }
    }

    /** Returns false if the value is refused, or is the one that the rules had already. */
    private static boolean changesOnlyThatField(Rules before, Method setter, Object value)
            throws ReflectiveOperationException {
        Rules after;
        try {
            after = ((Rules.Builder) setter.invoke(before.toBuilder(), value)).build();
        } catch (InputException refused) {
            return false;
        }
        String field = setter.getName();
        Map<String, Object> expected = new HashMap<>(before.fields());
        expected.put(field, after.fields().get(field));
        assertThat(after.fields()).isEqualTo(expected).isEqualTo(grouped(after));
        assertThat(before.toBuilder().field(field, after.fields().get(field)).build())
                .isEqualTo(after);
        return !after.equals(before);
    }

    @Test
    void aPresetCanBeBuiltFromItsFields() {
        for (String preset : Rules.names()) {
            Rules.Builder builder = Rules.builder();
            Rules.named(preset).fields().forEach(builder::field);
            assertThat(builder.build()).isEqualTo(Rules.named(preset)).hasToString(preset);
        }
    }

    @Test
    void aWrongNameTypeOrRangeIsRefused() {
        assertThatThrownBy(() -> Rules.builder().field("suites", 5)).hasMessageContaining("did you mean \"suits\"");
        assertThatThrownBy(() -> Rules.builder().field("suits", "5")).hasMessageContaining("expected a whole number");
        assertThatThrownBy(() -> Rules.builder().field("wilds", 1)).hasMessageContaining("a word, such as jokers");
        assertThatThrownBy(() -> Rules.builder().field("costs", List.of("a"))).hasMessageContaining("a list of whole");
        assertThatThrownBy(() -> Rules.builder().suits(9).build()).hasMessage("suits is 9; expected 1 to 8");
        assertThatThrownBy(() -> Rules.builder().costs(List.of(101)).build()).hasMessageContaining("0 to 100");
    }

    @Test
    void aFieldThatHasNoEffectGetsAWarning() {
        assertThat(Rules.GIN.toBuilder().aceOnlyGin(true).build().warnings(Rules.GIN))
                .containsExactly("The rules' aceOnlyGin has no effect, because upcardKnock is false.");
        assertThat(Rules.OKEY.toBuilder().spadesDouble(true).matchTo(50).build().warnings(Rules.OKEY))
                .containsExactly(
                        "The rules' spadesDouble has no effect, because knock is 0.",
                        "The rules' matchTo has no effect, because no total ever rises in this game;"
                                + " for a match, set deals instead.");
        assertThat(Rules.OKLAHOMA.warnings(Rules.GIN)).isEmpty();
    }
}
