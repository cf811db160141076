package dev.bestmove.rummy.rules;

import dev.bestmove.rummy.Rules.TableJokers;
import dev.bestmove.rummy.Rules.TableUse;

/**
 * What a player may do with the melds that lie on the table.
 *
 * @param tableUse whether those melds may be rearranged, only extended, or not used at all
 * @param tableJokers what may be done with a wild card that lies on the table
 * @param opening how many points a player's first melds must be worth, or 0 if any meld will do
 * @param openingUsesTable whether a player may also use the table in the turn in which they open
 */
public record TableRules(TableUse tableUse, TableJokers tableJokers, int opening, boolean openingUsesTable) {}
