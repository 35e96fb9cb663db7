<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page_light">#F7F5FF</color>
    <color name="page_dark">#15122B</color>
    <color name="page">@color/page_light</color>
</resources>
