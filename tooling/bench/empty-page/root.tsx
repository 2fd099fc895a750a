import { Scripts } from '@remix-run/react';

export default function EmptyPage() {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Empty</title>
      </head>
      <body>
        <h1>Empty</h1>
        <Scripts />
      </body>
    </html>
  );
}
