import { cppLanguage } from "@codemirror/lang-cpp";
import { delimitedIndent, flatIndent, indentNodeProp, type TreeIndentContext } from "@codemirror/language";

const indentBlock = delimitedIndent({ closing: "}" });

function indentUnlessNamespace(context: TreeIndentContext): number {
    return context.node.parent?.name === "NamespaceDefinition" ? flatIndent(context) : indentBlock(context);
}

/** C++, indented as the lessons' files are. */
export const cpp = cppLanguage.configure({
    props: [indentNodeProp.add({ CompoundStatement: indentUnlessNamespace })],
});
