import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    {rules: {'eqeqeq': 'error', 'prefer-const': 'error', 'no-shadow': 'error'}},
    {
        files: ['resources/web/**'],
        languageOptions: {ecmaVersion: 2021, globals: globals.browser},
        // Users' text stays text.
        rules: {'no-restricted-properties': ['error',
            ...['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'write'].map(property => ({property}))]},
    },
    {files: ['tests/web/**'], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];
