import { provideTemplate } from "../ux/templates.ts";

export const TEMPLATE_ROOT = "templates/sidebar/tabs/combat";

const HEADER = `
<header class="combat-tracker-header">
  <div class="encounter-controls {{#if hasCombat}}combat{{/if}}">
    <strong class="encounter-title">
      {{#if combat.round}}Round {{combat.round}}{{else if hasCombat}}Not started{{else}}No encounter{{/if}}
    </strong>
    {{#if user.isGM}}
    <div class="control-buttons left">
      {{#if hasCombat}}
      <button type="button" class="inline-control combat-control" data-action="rollAll">Roll all</button>
      <button type="button" class="inline-control combat-control" data-action="rollNPC">Roll NPCs</button>
      {{else}}
      <button type="button" class="inline-control" data-action="createCombat">Create encounter</button>
      {{/if}}
    </div>
    {{/if}}
    <div class="control-buttons right">
      {{#if (and user.isGM hasCombat)}}
      <button type="button" class="inline-control encounter-context-menu">More</button>
      {{/if}}
    </div>
  </div>
</header>`;

const TRACKER = `
<ol class="combat-tracker plain">
  {{#each turns}}
  <li class="combatant {{css}}" data-combatant-id="{{id}}" data-action="activateCombatant">
    <img class="token-image" src="{{img}}" alt="">
    <div class="token-name">
      <strong class="name">{{name}}</strong>
      <div class="combatant-controls">
        {{#if @root.user.isGM}}
        <button type="button" class="inline-control" data-action="toggleHidden" aria-pressed="{{hidden}}">Hidden</button>
        <button type="button" class="inline-control" data-action="toggleDefeated" aria-pressed="{{isDefeated}}">Defeated</button>
        {{/if}}
        {{#if canPing}}<button type="button" class="inline-control" data-action="pingCombatant">Ping</button>{{/if}}
      </div>
    </div>
    <div class="token-initiative">
      {{#if hasRolled}}{{initiative}}{{else if isOwner}}
      <button type="button" class="inline-control" data-action="rollInitiative">Roll</button>
      {{/if}}
    </div>
  </li>
  {{/each}}
</ol>`;

const FOOTER = `
<nav class="combat-controls" aria-label="Combat controls">
  {{#if (and hasCombat user.isGM)}}
    {{#if combat.round}}
    <button type="button" class="combat-control" data-action="previousTurn">Previous turn</button>
    <button type="button" class="combat-control" data-action="nextTurn">Next turn</button>
    <button type="button" class="combat-control" data-action="previousRound">Previous round</button>
    <button type="button" class="combat-control" data-action="nextRound">Next round</button>
    <button type="button" class="combat-control combat-control-lg" data-action="endCombat">End combat</button>
    {{else}}
    <button type="button" class="combat-control combat-control-lg" data-action="startCombat">Begin combat</button>
    {{/if}}
  {{else if control}}
  <button type="button" class="combat-control combat-control-lg" data-action="nextTurn">End turn</button>
  {{/if}}
</nav>`;

export function provideCombatTemplates(): void {
  provideTemplate(`${TEMPLATE_ROOT}/header.hbs`, HEADER);
  provideTemplate(`${TEMPLATE_ROOT}/tracker.hbs`, TRACKER);
  provideTemplate(`${TEMPLATE_ROOT}/footer.hbs`, FOOTER);
}
