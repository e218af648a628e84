/** The only way into the rules. Each group is one layer, and a layer imports only from those above it. */

export * from "./model/ability.ts";
export * from "./model/chance.ts";
export * from "./model/commands.ts";
export * from "./model/conditions.ts";
export * from "./model/control.ts";
export * from "./model/countdowns.ts";
export * from "./model/creatures.ts";
export * from "./model/damage.ts";
export * from "./model/defaults.ts";
export * from "./model/effects.ts";
export * from "./model/events.ts";
export * from "./model/flow.ts";
export * from "./model/formula.ts";
export * from "./model/ground.ts";
export * from "./model/lasting.ts";
export * from "./model/lists.ts";
export * from "./model/named-features.ts";
export * from "./model/party.ts";
export * from "./model/plans.ts";
export * from "./model/predicates.ts";
export * from "./model/purchases.ts";
export * from "./model/schema-parts.ts";
export * from "./model/stored-shapes.ts";
export * from "./model/table.ts";
export * from "./model/triggers.ts";
export * from "./model/tuning.ts";
export * from "./model/words.ts";
export * from "./model/worth.ts";

export { abilitiesOf, grantOf } from "./queries/abilities.ts";
export { type Action, actionOf, actionsOf, choiceRefusal, isPreparing, isSetup } from "./queries/actions.ts";
export { activationCostsFear, isTelegraphed, limitRefusal, trackerBuysOf } from "./queries/activation.ts";
export { aimAt, areaAimedAt, centreOf, groupAround } from "./queries/aim.ts";
export {
  allyOf,
  areEnemies,
  areFriends,
  companionOf,
  isAlly,
  keeperOf,
  sideOf,
  sideServedBy,
} from "./queries/allegiance.ts";
export { senderOf } from "./queries/allies.ts";
export { approvalsOf, type ApprovalState } from "./queries/approval.ts";
export { type Area as TargetArea, isAlong, isInArea } from "./queries/areas.ts";
export { withAuras } from "./queries/auras.ts";
export { counterOf, formulaFor, storedStatOf, steadyNumbersOf, tierOf } from "./queries/base-stats.ts";
export { countOf, holdingsOf, isBelonging, isStack, salePriceOf } from "./queries/belongings.ts";
export {
  bestTraitOf,
  calledDifficultyOf,
  complicationFor,
  hostileAspectsOf,
  isStakeFor,
  usualDifficultyOf,
} from "./queries/calls.ts";
export { callOddsOf } from "./queries/call-odds.ts";
export { type Change, changesBetween } from "./queries/changes.ts";
export { clockLeftOf, clockSizeOf } from "./queries/clock.ts";
export {
  conditionId,
  conditionLabel,
  conditionsOf,
  countsAs,
  has,
  isMirrored,
  removableConditions,
} from "./queries/conditions.ts";
export {
  choosersOf,
  controlModeOf,
  featuresLeftToDo,
  handedOf,
  isAnsweredByTable,
  isByHand,
  isPlayedByTable,
  isTablePlaying,
  mayUseUp,
  ownTemperOf,
  verdictOf,
} from "./queries/control.ts";
export { aliasesOf, stemOf, withCopiesMet } from "./queries/copy-names.ts";
export { costRefusal, costTo, momentumCostOf, type Usable } from "./queries/costs.ts";
export { COUNTDOWN_SIZE_MAX, countdownsNamed, isDynamic, isProgress, isStartInRange } from "./queries/countdowns.ts";
export { ANYTHING, FEAR_MAX, inCurrency, usesFear } from "./queries/currency.ts";
export { attackTerms, damageTerms, damageTypesOf } from "./queries/damage.ts";
export { dangerOf } from "./queries/danger.ts";
export { defencesOf, defenceTerms, hpMarkedBy } from "./queries/defences.ts";
export {
  distanceOf,
  gapBetween,
  hindranceOf,
  isWithin,
  lengthAlong,
  placeAt,
  samePlace,
  SPACES,
  withCreatureAt,
} from "./queries/distance.ts";
export { HOLDS } from "./queries/endings.ts";
export { cardSeenBy, eventsSeenBy, whoSeenBy } from "./queries/event-view.ts";
export { stampEvents, stampWhos } from "./queries/event-stamps.ts";
export { excessGearOf, inTheWayOf, switchCostOf } from "./queries/gear.ts";
export { EXPERIENCE_BONUS, STARTING_EXPERIENCES, TOP_LEVEL, FIRST_PICKS } from "./queries/growth.ts";
export { advancesOf, entersTier, nextLevel, tradeTraits } from "./queries/level-steps.ts";
export { BOND_STRESS, bondsOpenTo, MOST_BONDS } from "./queries/bonds.ts";
export {
  callingOf,
  type Catalog,
  currentCallingOf,
  gearOfTier,
  holds,
  isGranted,
  isTalent,
  itemsIn,
  itemsOfCalling,
  picksDueOf,
  picksOpenTo,
  suggestPicks,
  unlearnedOf,
} from "./queries/callings.ts";
export { buildHero, hasGear, hasTraits, raiseHero, type Recipe, startHero } from "./queries/hero-recipe.ts";
export {
  fightRefusal,
  type LevelChoice,
  levelRefusal,
  suggestLevel,
  takeBackLevel,
  takeBackRefusal,
  takeLevel,
} from "./queries/levels.ts";
export { circumstancesFor, circumstancesOf, type Help, rollModifierOf, signsIn } from "./queries/help.ts";
export { usableOf } from "./queries/hero-abilities.ts";
export {
  type HitAnswer,
  hitChoices,
  type HitChoices,
  isArmorOnly,
  previewHit,
  suggestAnswer,
} from "./queries/hit-choices.ts";
export { intentOf, isForeseen, telegraphOf, telegraphsOf, windUpOf } from "./queries/intents.ts";
export { interruptsFor, readiedBy, withRolledMomentum } from "./queries/interrupts.ts";
export { isUnseenCause, who } from "./queries/labels.ts";
export { wayOutOf } from "./queries/getting-free.ts";
export { firstBlowOf, landingOddsOf, threatEdgeOf } from "./queries/landing-odds.ts";
export { foeAsItLands } from "./queries/used-up.ts";
export {
  burdensOf,
  changesOf,
  changesTo,
  dualityDiceOf,
  edgeOf,
  effectName,
  exposureOf,
  isForbidden,
  netEdge,
  hasQuirk,
  reactionEdgeOf,
  signsOf,
} from "./queries/lasting.ts";
export { allHold } from "./queries/predicates.ts";
export { likelyTargets } from "./queries/likely-targets.ts";
export {
  adversaryOf,
  allOf,
  creatureOf,
  environmentOf,
  fighterOf,
  foeOf,
  heroOf,
  type WaitOf,
  useOf,
} from "./queries/lookup.ts";
export { fallenOutcomesOf, heldRollOf } from "./queries/hero-rolls.ts";
export { movePriceOf, movesFreely, setsOffGround } from "./queries/movement.ts";
export { isNoticed } from "./queries/noticing.ts";
export { actionOddsOf, oddsOf } from "./queries/odds.ts";
export { powerOutcomeOf, tallyOf } from "./queries/outcomes.ts";
export { addsToken, heroesToAct, pairable, usesTracker, usesWedge } from "./queries/pairing.ts";
export { fromItems, type Grant, holdsAlways, isForGmToJudge, isAura, isInUse } from "./queries/passives.ts";
export { approach, NO_WAY, placesWithin, shove, stepsToReach, summoningPlace } from "./queries/paths.ts";
export { beginsPhase, isInPhase, itemsOfPresentPhase, phaseOf } from "./queries/phases.ts";
export { canBeEngage, canBeSetup, destinationRefusal, repositionOf } from "./queries/plans.ts";
export { beyondPlan } from "./queries/beyond-plan.ts";
export { type Quote, quoteOf } from "./queries/quote.ts";
export { featureOwnersOf, featurePriceOf, heldIn, purchasesOf, purchaseTargetsOf } from "./queries/purchases.ts";
export { reactionRefusal, reactionTargets } from "./queries/reactions.ts";
export { projectsOf, suggestMoves } from "./queries/rest.ts";
export {
  adversariesInPlay,
  alliesInPlay,
  heroesInPlay,
  partyOf,
  sceneryInPlay,
  standingAdversaries,
  standingAllies,
  standingFoes,
  standingHeroes,
  winnerOf,
} from "./queries/sides.ts";
export { ANYONE, isUnseen, maySee, type Viewer } from "./queries/sight.ts";
export { isPassedOver, leastSpotlit, longestWaiting, SPOTLIGHT_TOKENS, usesSpotlight } from "./queries/spotlight.ts";
export { priceOf } from "./queries/stamina.ts";
export {
  activationLimitOf,
  defenceOf,
  isDead,
  isDown,
  isMinion,
  isSlow,
  isUp,
  overflowOf,
  poolMaxOf,
  roomOn,
  statOf,
  strideOf,
  thresholdsOf,
  trackOf,
} from "./queries/stats.ts";
export { type Recap, withStory } from "./queries/story.ts";
export {
  type Candidate,
  candidatesFor,
  isChosen,
  isSummoning,
  likeliestKeyOf,
  revivableBy,
} from "./queries/summons.ts";
export { boardFor } from "./queries/gaits.ts";
export { tableSeenBy } from "./queries/table-view.ts";
export { candidatesOf, isInRange, rangeOf, reachOf, styleOf, suggestTargets } from "./queries/targets.ts";
export { discardableOf, payersOf, tensionIn, usesTension } from "./queries/tension.ts";
export { termsText, totalOf } from "./queries/terms.ts";
export { lungeSpacesOf, type Threat, threatOf } from "./queries/threat.ts";
export { armedTraps, trapsSprungBy } from "./queries/traps.ts";
export { turnOf } from "./queries/turn.ts";

export { footingOf, isHarmfulZone, zonesAround, zonesMetBy } from "./queries/zones.ts";
export { costsOf } from "./text/cost.ts";
export { endingText } from "./text/lasting.ts";
export { attackText, modifiersText } from "./text/gear.ts";
export { READY_SCENES, readyScene, type ReadyScene } from "./text/ready-scenes.ts";
export type { Voice } from "./text/voice.ts";

export { abilityText, type Automation, automationOf, critPriceText, critText } from "./effects/ability-text.ts";
export { needsApproval } from "./effects/approval.ts";
export { EFFECT_GROUPS, isHeld, type Placement } from "./effects/define/definition.ts";
export { outcomesOf } from "./effects/outcome-text.ts";
export { lastingText } from "./effects/lasting-text.ts";
export { allEffectsOf, unusedFieldsOf, worksAt } from "./effects/placement.ts";
export {
  gatesAt,
  kindsOfferedAt,
  newEffectAt,
  placementInside,
  sidesOfferedFor,
  triggersOfferedTo,
} from "./effects/menus.ts";
export { definitionOf, EFFECT_KINDS, EFFECTS } from "./effects/registry.ts";
export {
  abilityFrom,
  AbilitySchema,
  blankEffect,
  effectFrom,
  MOST_CRITS,
  MOST_EFFECTS,
  MOST_INNER_EFFECTS,
  StoredLastingSchema,
} from "./effects/schemas.ts";
export { textLimitOf } from "./effects/text-limits.ts";
export { effectWorth } from "./effects/worth.ts";

export { summonRefusal } from "./commands/verdict.ts";

export { type AllyOption, allyOptionsOf, isOwnChoice } from "./engine/ally-options.ts";
export { answersTo } from "./engine/answers.ts";
export { decide } from "./engine/decide.ts";
export { refusalOf } from "./engine/judges.ts";
export { legalMoves } from "./engine/legal.ts";
export { nextStep } from "./engine/next-step.ts";
export { foeOffers } from "./engine/offers.ts";
export { activatableFoes, companionOffers, type HeroOffer, heroOffers } from "./engine/turn-offers.ts";
export { askedBy, mayIssue } from "./engine/permission.ts";
export {
  type ConfirmPreview,
  expectedDamageOf,
  previewConfirm,
  previewEffects,
  previewThreat,
  type ThreatPreview,
} from "./engine/preview.ts";
export { caughtBy, type FollowUpPreview, previewFollowUps } from "./engine/preview-follow-ups.ts";
export { previewCommand } from "./engine/preview-command.ts";
export { suggestAct, suggestPlan } from "./engine/suggest.ts";
export { takesControlBack } from "./engine/takeover.ts";
export { spacesTo, stepsAlong, type Way, wayOf } from "./queries/ways.ts";
export { switchesOf } from "./queries/switches.ts";
export { withoutIdleEffects } from "./effects/idle.ts";
