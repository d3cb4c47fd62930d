import js from "@eslint/js";

// A page's scripts are joined into one, so names cross files, and it is the type checker that follows them.
export default [
    js.configs.recommended,
    {
        languageOptions: { sourceType: "script" },
        rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
    },
];
