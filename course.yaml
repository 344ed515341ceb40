format: 3
id: built-in
title: Help Dory find Nemo
languages: [typescript, python]
