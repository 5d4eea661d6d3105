import typescript from "typescript-eslint";

export default typescript.config(
    { ignores: ["**/node_modules/"] },
    typescript.configs.recommended,
    { files: ["**/*.ts", "**/*.mjs"], rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
);
