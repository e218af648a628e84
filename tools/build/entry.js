// The theme comes first, so that the components' own styles follow it in the one stylesheet.
import "../../styles/wedgelight.scss";
import "../../src/main.ts";
