import Text from "../../../course/cheat-sheet.mdx";
import { Article } from "../Article.tsx";
import { GuidePage } from "../course/GuidePage.tsx";
import "./CheatSheetPage.css";

export const page = () => (
  <GuidePage title="Cheat sheet" className="cheat-sheet">
    <button className="button" onClick={() => print()}>
      Print
    </button>
    <Article Text={Text} />
  </GuidePage>
);
