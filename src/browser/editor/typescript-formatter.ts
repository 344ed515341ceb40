import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import { format as prettier } from 'prettier/standalone';

/** In the layout of the lessons' own code. */
export function format(code: string): Promise<string> {
  return prettier(code, {
    parser: 'babel-ts',
    plugins: [babel, estree],
    printWidth: 100,
    singleQuote: true,
    // Otherwise the text inside some templates would be changed.
    embeddedLanguageFormatting: 'off',
  });
}
