/** A Friendly token makes an adversary an ally (L1). One with no token goes by the token that it would get. */

export const isFriendly = ({ disposition }: { disposition: unknown }): boolean =>
  disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

export const dispositionFor = (friendly: boolean): number =>
  friendly ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : CONST.TOKEN_DISPOSITIONS.HOSTILE;
