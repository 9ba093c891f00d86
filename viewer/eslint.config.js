import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
    { ignores: ['**/generated/'] },
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: {
            eqeqeq: 'error',
            'prefer-const': 'error',
            'max-len': ['error', 120],
            'max-lines': ['error', 220],
            'max-lines-per-function': ['error', 70],
            'no-restricted-properties': [
                'error',
                ...markup.map((property) => ({ property, message: 'Names come from strangers. Use ui/dom.js.' })),
            ],
        },
    },
    { files: ['tests/**', 'bench/**'], languageOptions: { globals: globals.node } },
    {
        files: ['page/render/**'],
        rules: {
            'no-restricted-imports': [
                'error',
                { patterns: [{ group: ['../*'], message: 'The renderer must not know where its frames come from.' }] },
            ],
        },
    },
];
