var e,t,n,r,i,a,o,s,c,l,u,d=Symbol.for(`pv`),f={},p=[],m=/^m(i|n|o|s|text|space)$/,h=Array.isArray,g=p.slice,_=Object.assign;function v(e){e&&e.parentNode&&e.remove()}function y(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:d,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function b(e){return e.children}function x(e,t){this.props=e,this.context=t,this.__g=0}function ee(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&ee(e.__,e.__i+1)}function S(t){(8&t.__g||(t.__g|=8,n.push(t),i++))&&r==e.debounceRendering||((r=e.debounceRendering)||queueMicrotask)(te)}function te(){try{for(var t,o,s,c,l,u,f,p=1;n.length;)if(e.__k&&e.__k(),n.length>p&&n.sort(a),t=n.shift(),p=n.length,t&&8&t.__g&&(l=t.__P)&&(c=(o=t.__v).__e,u=[],f=[],(s=_({constructor:d},o)).__v=o.__v+1,e.vnode&&e.vnode(s),se(l,s,o,t.__n,l.namespaceURI,32&o.__u?[c]:null,u,c||ee(o),32&o.__u,f),s.__v=o.__v,s.__.__k[s.__i]=s,ue(u,s,f),o.__=o.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(i=n.length)&&(r||queueMicrotask)(te)}}function ne(e,t,n,r,i,a,o,s,c,l,u){var d,m,g,_,v,y,b,x=r.__k||p;for(h(t)||(t=[t]),c=C(n,t,x,c,y=t.length),d=0;d<y;d++)(g=n.__k[d])!=null&&(m=~g.__i&&x[g.__i]||f,g.__i=d,b=se(e,g,m,i,a,o,s,c,l,u),_=g.__e,(m.ref!=g.ref||8&m.__u)&&(m.ref&&fe(m.ref,null,g,m),g.ref&&u.push(g.ref,g.__c||_,g)),v||=_,!(4&g.__u)||g.__v&&c&&c==m.__e&&typeof g.type==`function`?typeof g.type==`function`&&b!==void 0?c=b:_&&(c=_.nextSibling):c=w(g,c,e,!m.__v),m.__&&(m.__=m.__e=null),g.__u&=-21);return n.__e=v,c}function C(e,t,n,r,i){var a,o,s,c,l,u,f,p,m,g=n.length,_=g,v=0,x=0,S=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=S[a]=y(null,o):h(o)?o=S[a]=y(b,{children:o}):o.constructor===d&&o.__b?o=S[a]=y(o.type,o.props,o.key,o.ref,o.__v):S[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=re(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,x=1)):(~l||(i>g?v--:i<g&&v++),typeof o.type!=`function`&&(o.__u|=4))):S[a]=null;if(x){for(u=[],f=[],a=0;a<i;a++)if((o=S[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,f[a]=v+1}for(v=u.length;a--;)f[a]&&(f[a]==v?v--:S[a].__u|=4)}if(_)for(a=0;a<g;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=ee(s)),pe(s,s));return r}function w(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=w(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=ee(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function re(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function ie(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function ae(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||ie(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||ie(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=l[t]||(l[t]=oe(t)),(e.__a||={})[t]=c,a=t!=(t=t.replace(s,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function oe(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[o]==null)n[o]=c++;else if(n[o]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function se(t,n,r,i,a,o,s,c,l,u){var f,m,h,g,y,S,te,C,w,re,ie,ae,oe,se,ue,fe,he,ge,_e=n.type;if(n.constructor!==d)return null;128&r.__u&&(l=32&r.__u,f=r.__c.__z)&&(n.__u|=l,m=o=[],f.nodeType==8?c=ce(f,o):o.push(f),c=o[0]||c),(f=e.__b)&&f(n);e:if(typeof _e==`function`){h=s.length;try{if(C=n.props,w=(f=_e.prototype)&&f.render,re=(f=_e.contextType)&&i[f.__c],ie=f?re?re.props.value:f.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(w?n.__c=g=new _e(C,ie):(n.__c=g=new x(C,ie),g.constructor=_e,g.render=me),re&&re.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),w&&(g.__s||(g.__s=g.state),_e.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=_({},g.__s)),_(g.__s,_e.getDerivedStateFromProps(C,g.__s)))),y=g.props,S=g.state,g.__v=n,r.__c){if(C!==y&&w&&!_e.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(C,ie),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(C,g.__s,ie)){n.__v!=r.__v&&(g.props=C,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),p.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=ee(r);break e}g.componentWillUpdate&&g.componentWillUpdate(C,g.__s,ie),w&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(y,S,te)})}else w&&!_e.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),w&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=ie,g.props=C,g.__P=t,g.__g&=-5,ae=e.__r,oe=w?1:25;do g.__g&=-9,ae&&ae(n),f=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--oe);w&&(p.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=_({},i,g.getChildContext())),w&&r.__c&&g.getSnapshotBeforeUpdate&&(te=g.getSnapshotBeforeUpdate(y,S)),se=f&&f.type===b&&f.key==null?f.props.children:f,C.__P&&(f=c,a=(t=C.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&pe(e,e)}),r.__k=null),c=r.__k&&ee(r,0)),c=ne(t,se,n,r,i,a,o,s,c,l,u),C.__P&&(n.__e=null,c=f),n.__u&=-161,m&&m.some(v),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(he=o.indexOf(c||void 0))||(he=o.length);(ge=o[he-1])&&ge.nodeType==8;)he--;for(;he<o.length;he++)if(ge=o[he]){if(o[he]=null,ue){if(ge==fe)break}else{if(ge.nodeType!=8)break;ge.data.startsWith(`$s`)&&(fe=ce(ue=ge))}}}if(!ue){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;ue=c}(f=ce(ue=n.__c.__z||(n.__c.__z=ue)))?(n.__e=ue,c=f):n.__e=c,c&&=c.nextSibling}else o&&o.some(v)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||le(n),(f=r.__c)&&f.__v!=n&&((n.__c=f).__v=n),e.__e(t,n,r)}}else c=n.__e=de(r.__e,n,r,i,a,o,s,l,u,t);return(f=e.diffed)&&f(n),c}function ce(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function le(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(le))}function ue(t,n,r){for(var i=0;i<r.length;)fe(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function de(t,n,r,i,a,o,s,c,l,u){var d,p,h,_,y,b,x,S,te=r.props||f,C=n.props,w=n.type;if(w==`svg`?a=`http://www.w3.org/2000/svg`:w==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((y=o[d])&&(w?y.localName==w:y.nodeType==3)){t=y,o[d]=null;break}}if(!t){if(S=u.ownerDocument||document,!w)return S.createTextNode(C);t=S.createElementNS(a,w,C.is?C:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(w){if(u=w==`template`&&t.content||t,o=w==`textarea`&&C.defaultValue!=null?null:o&&g.call(u.childNodes),!c&&o)for(te={},d=0;d<t.attributes.length;d++)te[(y=t.attributes[d]).name]=y.value;for(d in te)y=te[d],d==`dangerouslySetInnerHTML`?h=y:d==`children`||d in C||d==`value`&&`defaultValue`in C||d==`checked`&&`defaultChecked`in C||ae(t,d,null,y,a);for(d in C)y=C[d],d==`children`?_=y:d==`dangerouslySetInnerHTML`?p=y:d==`value`?b=y:d==`checked`?x=y:c&&typeof y!=`function`||te[d]===y||ae(t,d,y,te[d],a);p?(c||h&&(p.__html==h.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),n.__k=[]):(h&&(t.textContent=``),(w==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&m.test(w))&&(a=`http://www.w3.org/1999/xhtml`),ne(u,_,n,r,i,a,o,s,o?o[0]:r.__k&&ee(r,0),c,l),o&&o.some(v)),c&&w!=`textarea`||(d=`value`,w==`progress`&&b==null?t.removeAttribute(d):b==null||b===t[d]&&(w!=`progress`||b)||ae(t,d,b,te[d],a),d=`checked`,x!=null&&x!=t[d]&&ae(t,d,x,te[d],a))}else te===C||c&&t.data==C||(t.data=C);return t}function fe(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function pe(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||fe(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&pe(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=ce(i,o=[]))&&(i==t.__e&&o.some(v),v(a),v(i)),v(t.__e)),t.__e=t.__c=t.__=null}function me(e,t,n){return this.constructor(e,n)}function he(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=y(b,{children:[t]}),a=[],o=[],se(n,n.__k,i||f,f,n.namespaceURI,i?null:n.firstChild?g.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),ue(a,n.__k,o),n.__k.props.children=null}function ge(e){function t(e){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(e){this.props.value!=e.value&&n.forEach(function(e){e.__g|=4,S(e)})},this.sub=function(e){n.add(e);var t=e.componentWillUnmount;e.componentWillUnmount=function(){n.delete(e),t&&t.call(e)}}),e.children}return t.__c=`__cC`+u++,t.__=e,t.Provider=(t.Consumer=function(e,t){return e.children(t)}).contextType=t,t}e={__e:function(e,t,n,r){for(var a,o,s;t=t.__;)if((a=t.__c)&&(t=a.__v)&&!(1&a.__g)){a.__g|=4;try{if((s=(o=a.constructor)&&o.getDerivedStateFromError)&&a.setState(o.getDerivedStateFromError(e)),a.componentDidCatch&&(a.componentDidCatch(e,r||{}),s=1),s&&8&a.__g)return void(a.__g|=2)}catch(t){e=t}}throw i=0,e}},t=0,x.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_({},this.state)),typeof e==`function`&&(e=e(_({},n),this.props)),e&&(_(n,e),this.__v&&(t&&this.__k.push(t),S(this)))},x.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),S(this))},x.prototype.render=b,n=[],i=0,a=function(e,t){return e.__v.__b-t.__v.__b},o=Symbol(),s=/(PointerCapture)$|Capture$/i,c=0,l={},u=0;var _e,T,et,tt=Object.is,nt=0,rt=[],it=[],E=e,at=E.__r,ot=E.diffed,st=E.__c,ct=E.unmount;function lt(e){var t=_e++;E.__h&&E.__h(T,t,nt||e),nt=0;var n=T.__H||(T.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function D(e){return nt=1,ut(cn,e)}function ut(e,t,n){var r,i=lt(2);return i.t=e,i.__c||(i.__=[n?n(t):cn(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);tt(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=T,T.__f||(T.__f=!0,T.shouldComponentUpdate=(r=T.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,tt(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function dt(e,t){var n=lt(3);!E.__s&&sn(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,T.__H.__h.push(n))}function ft(e,t){var n=lt(4);!E.__s&&sn(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,T.__h.push(n))}function pt(e){return nt=5,mt(function(){return{current:e}},[])}function mt(e,t){var n=lt(7);return sn(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function ht(e){var t=T.context[e.__c],n=lt(9);return n.c=e,t?(n.__??(n.__=!0,t.sub(T)),t.props.value):e.__}function gt(){for(var e=lt(11),t=T.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function _t(e){for(var t,n=[],r=function(){try{an(t)}catch(r){e?E.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=it.shift();)r();it=n}function en(){var e;do for(_t(1);e=rt.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(an),t.__h.some(on),t.__h=[]}catch(n){t.__h=[],E.__e(n,e.__v)}}while(it.length)}E.__k=_t,E.__r=function(e){at&&at(e);var t=e.__c,n=t.__H;n&&(T==t?t.__h=[]:(n.__h.some(an),n.__h.some(on)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),T=t,_e=0},E.diffed=function(e){ot&&ot(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&rn(rt.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),T=null},E.__c=function(e,t){t.some(function(e){try{e.__h.some(an),e.__h=e.__h.filter(function(e){return!e.__||on(e)})}catch(t){e.__h=[function(){throw t}]}}),st&&st(e,t)},E.unmount=function(e){ct&&ct(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,rn(it.push(r))}else an(r)}catch(e){t=e}}),r.__H=void 0,t&&E.__e(t,r.__v))};var tn=typeof requestAnimationFrame==`function`;function nn(e){var t=function(){clearTimeout(n),tn&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=tn&&requestAnimationFrame(t)}function rn(e){e!=1&&et==E.requestAnimationFrame||((et=E.requestAnimationFrame)||nn)(en)}function an(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function on(e){e.__c=e.__()}function sn(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!tt(t,e[n])})}function cn(e,t){return typeof t==`function`?t(e):t}var ln=`folkplay.1.`,un=new Map;function dn(e){try{return e(localStorage)}catch{return null}}var fn=e=>un.get(e)??dn(t=>t.getItem(ln+e));function pn(e,t){un.set(e,t)}function mn(e,t){try{localStorage.setItem(ln+e,t),un.delete(e)}catch{pn(e,t)}}var hn=e=>un.has(e);function gn(e){un.delete(e),dn(t=>t.removeItem(ln+e))}function _n(e){let t=dn(Object.keys)?.filter(e=>e.startsWith(ln))??[];return[...new Set([...t.map(e=>e.slice(11)),...un.keys()])].filter(t=>t.startsWith(e))}var er={en:`English`,fr:`Français`,pl:`Polski`,"pt-BR":`Português (Brasil)`,vi:`Tiếng Việt`},tr=Object.keys(er),nr=e=>e.toLowerCase().split(`-`)[0],rr=e=>e.flatMap(e=>tr.filter(t=>nr(t)===nr(e)))[0]??`en`,ir={language:`en`,source:``},ar=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),or=function(e,t){return new URL(e,t).href},sr={},cr={},lr=function(e){return e.pathname.endsWith(`.css`)},ur=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},dr=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=or(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=lr(i);return ur(sr,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?cr[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:ar,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete cr[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(cr[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},fr=Object.assign({"../../locales/fr.ftl":()=>dr(()=>import(`./fr-C9j07wVp.js`).then(e=>e.default),[],import.meta.url),"../../locales/pl.ftl":()=>dr(()=>import(`./pl-CNFbnDEZ.js`).then(e=>e.default),[],import.meta.url),"../../locales/pt-BR.ftl":()=>dr(()=>import(`./pt-BR-vASmq_HU.js`).then(e=>e.default),[],import.meta.url),"../../locales/vi.ftl":()=>dr(()=>import(`./vi-WPrXdOMw.js`).then(e=>e.default),[],import.meta.url)}),pr=rr([fn(`language`)??``,...navigator.languages]),mr=await fr[`../../locales/${pr}.ftl`]?.().catch(()=>void 0),hr=mr===void 0?ir:{language:pr,source:mr},gr=class{constructor(e){this.value=e}valueOf(){return this.value}},O=class extends gr{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},_r=class extends gr{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},ei=class e extends gr{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof gr)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof gr&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},ti=100,ni=`⁨`,ri=`⁩`;function ii(e,t,n){return n===t||n instanceof _r&&t instanceof _r&&n.value===t.value||t instanceof _r&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function ai(e,t,n){return t[n]?mi(e,t[n].value):(e.reportError(RangeError(`No default`)),new O)}function oi(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=si(e,i.value):n.push(si(e,i));return{positional:n,named:r}}function si(e,t){switch(t.type){case`str`:return t.value;case`num`:return new _r(t.value,{minimumFractionDigits:t.precision});case`var`:return ci(e,t);case`mesg`:return li(e,t);case`term`:return ui(e,t);case`func`:return di(e,t);case`select`:return fi(e,t);default:return new O}}function ci(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new O(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new O(`$${t}`);if(n instanceof gr)return n;switch(typeof n){case`string`:return n;case`number`:return new _r(n);case`object`:if(ei.supportsValue(n))return new ei(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new O(`$${t}`)}}function li(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new O(t);if(n){let i=r.attributes[n];return i?mi(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new O(`${t}.${n}`))}return r.value?mi(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new O(t))}function ui(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new O(i);if(n){let t=a.attributes[n];if(t){e.params=oi(e,r).named;let n=mi(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new O(`${i}.${n}`)}e.params=oi(e,r).named;let o=mi(e,a.value);return e.params=null,o}function di(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new O(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new O(`${t}()`);try{let t=oi(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new O(`${t}()`)}}function fi(e,{selector:t,variants:n,star:r}){let i=si(e,t);if(i instanceof O)return ai(e,n,r);for(let t of n)if(ii(e,i,si(e,t.key)))return mi(e,t.value);return ai(e,n,r)}function pi(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new O;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>ti)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${ti}`);r&&n.push(ni),n.push(si(e,i).toString(e)),r&&n.push(ri)}return e.dirty.delete(t),n.join(``)}function mi(e,t){return typeof t==`string`?e.bundle._transform(t):pi(e,t)}var hi=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function gi(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var _i=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function ea(e,t){let n=e[0];if(n instanceof O)return new O(`NUMBER(${n.valueOf()})`);if(n instanceof _r)return new _r(n.valueOf(),{...n.opts,...gi(t,_i)});if(n instanceof ei)return new _r(n.toNumber(),{...gi(t,_i)});throw TypeError(`Invalid argument to NUMBER`)}var ta=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function na(e,t){let n=e[0];if(n instanceof O)return new O(`DATETIME(${n.valueOf()})`);if(n instanceof ei||n instanceof _r)return new ei(n,gi(t,ta));throw TypeError(`Invalid argument to DATETIME`)}var ra=new Map;function ia(e){let t=Array.isArray(e)?e.join(` `):e,n=ra.get(t);return n===void 0&&(n=new Map,ra.set(t,n)),n}var aa=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:ea,DATETIME:na,...t},this._useIsolating=n,this._transform=r,this._intls=ia(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new hi(this,n,t);try{return pi(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new O().toString(r);throw e}}},oa=/^(-?[a-zA-Z][\w-]*) *= */gm,sa=/\.([a-zA-Z][\w-]*) *= */y,ca=/\*?\[/y,la=/(-?[0-9]+(?:\.([0-9]+))?)/y,ua=/([a-zA-Z][\w-]*)/y,da=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,fa=/^[A-Z][A-Z0-9_-]*$/,pa=/([^{}\n\r]+)/y,ma=/([^\\"\n\r]*)/y,ha=/\\([\\"])/y,ga=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,_a=/^\n+/,eo=/ +$/,to=/ *\r?\n/g,no=/( *)$/,ro=/{\s*/y,io=/\s*}/y,ao=/\[\s*/y,oo=/\s*] */y,so=/\s*\(\s*/y,co=/\s*->\s*/y,lo=/\s*:\s*/y,uo=/\s*,?\s*/y,fo=/\s+/y,po=class{constructor(e){this.body=[],oa.lastIndex=0;let t=0;for(;;){let n=oa.exec(e);if(n===null)break;t=oa.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(sa);){let t=o(sa),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(pa)&&(r=o(pa)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=ee(i.value,_a),u([i],i.length)):r?ee(r,eo):null}function u(r=[],i){for(;;){if(n(pa)){r.push(o(pa));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=ee(s,eo));let c=[];for(let e of r)e instanceof mo&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(ro,SyntaxError);let e=f();if(i(io))return e;if(i(co)){let t=h();return i(io,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(da)){let[,e,t,n=null]=a(da);if(e===`$`)return{type:`var`,name:t};if(i(so)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(fa.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(uo)}}function m(){let e=f();return e.type===`mesg`&&i(lo)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(ca);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(ao,SyntaxError);let e;return e=n(la)?v():{type:`str`,value:o(ua)},i(oo,SyntaxError),e}function _(){if(n(la))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(la),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(ma),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(ha))return o(ha);if(n(ga)){let[,e,t]=a(ga),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(fo),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return S(e.slice(n,t))}return e[t-1]===` `&&S(e.slice(n,t))}function ee(e,t){return e.replace(t,``)}function S(e){return new mo(e.replace(to,`
`),no.exec(e)[1].length)}}},mo=class{constructor(e,t){this.value=e,this.length=t}},ho=new po(`### Folkplay: English. docs/develop/languages.md says how to correct this file.

## Everywhere

language = Language
tagline = Games from the schoolyard and the corner bar. Pull up a chair.
reconnecting = The connection is down. Trying again…
move-pending = The connection is down. Your move will be sent when it is back.
move-not-played = Your move was not played: the game changed while the connection was down.
loading = Loading the game…
saving = Saving for offline play
unstored = This browser is not storing games, as it is full or set not to. You can play on, but they will be lost when the page closes.
unfetched = This game has to be downloaded once. Connect to the internet, and try again.
crashed = The engine has failed. Reload the page to go on.
close = Close
remove = Remove
keep = Keep
# The name of a lone player. Where it is a message's $name, $who is "you".
you = You

## Home, and setting up a game

lobby = Play with friends
past-games = My games
take-part = Take part in the study
play = Play
game-button = { $label }: { $game }
back-to = Back to your game of { $game }
options = Options
the-game = The game
who-plays = Who plays
fine-tuning = Fine tuning
screen-unfetched = This part of the page could not be fetched. Check the connection.
reload = Reload
ballots = Opening
ballots-help = Each opening is played twice, with the colours swapped in the rematch.
ballots-none = From the start
ballots-level = Draw a level one
ballots-list = Draw from my list
seat = Seat { $seat }
played-by = Played by
person = A person
open-seat = Open seat
access = Table
access-screen = This screen
access-private = By invitation
access-public = In the lobby
access-screen-help = People take turns at this device.
access-private-help = Friends join or watch by a link, a QR code or a short code.
access-public-help = Anyone on this server may take an open seat, or watch.
clock = Clock
no-clock = No clock
time-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s a move
    }
name = Name
your-name = Your name
numbered-player = Player { $seat }
thinking-time = Engine thinking time
seconds = { $seconds } s a move
pace = Pace
pace-relaxed = Relaxed
pace-normal = Normal
pace-brisk = Brisk
pace-instant = Instant
position = Set-up position
start = Start the game
open-table = Open the table

## At the table

all-games = All games
gone-title = There is no such table
gone-why = The link is mistyped, or everyone left before the game began.
offer-undo = Undo
offer-hint = Hint
offer-stop = Draw
offer-resign = Resign
offer-pause = Pause
offer-resume = Resume
offer-hurry = Move now
offer-rematch = Rematch
next-match = Next match
count = Count
accept = Accept
decision-of = How { $name } decided
resign-title =
    { $who ->
        [you] Resign this game?
       *[other] { $name }, resign this game?
    }
resign-warning =
    { $sides ->
        [2] It ends now, and the other side wins.
       *[other] It ends now, and the leader among the others wins.
    }
resign-yes = Resign
draw-title = { $name } offers a draw
draw-warning = { $other }, do you accept? The game would end now.
draw-yes = Accept the draw
count-title = Stop and count?
# $forecast is one of the three would-… messages. $people is how many $others there are.
count-warning =
    { $people ->
        [0] Counted now, { $forecast }.
       *[other] Counted now, { $forecast }. { $others }, do you agree?
    }
count-agree = Agree to count
count-offer = Offer to count
would-win =
    { $lead ->
        [0] { $name } would win
       *[other] { $name } would win by { $lead }
    }
would-win-you =
    { $lead ->
        [0] you would win
       *[other] you would win by { $lead }
    }
would-draw = it would be a draw
# The next two are the $stop of the four after them, where $count is how many $names there are.
stop-draw = draw
stop-count = count
stop-made =
    { $count ->
        [1] { $names } offers a { $stop }
       *[other] { $names } offer a { $stop }
    }
stop-pending =
    { $count ->
        [1] { $names } is considering a { $stop }…
       *[other] { $names } are considering a { $stop }…
    }
stop-early =
    { $count ->
        [1] { $names } declines: too early for a { $stop }
       *[other] { $names } decline: too early for a { $stop }
    }
stop-declined =
    { $count ->
        [1] { $names } declines the { $stop }, and plays on
       *[other] { $names } decline the { $stop }, and play on
    }
keep-playing = Keep playing
history = History
clock-of = Clock: { $name }
away = Not connected
stood-in = A bot is standing in
with-stand-in = { $name } + bot
tally =
    { $draws ->
        [0] Games won: { $wins }
       *[other] Games won: { $wins } · { $draws } drawn
    }
progress = { $done } of { $goal } matches played
progress-done = { $done } matches played. Thank you!
your-turn = Your turn
to-play = { $name } to play
thinking = { $name } is thinking…
paused = Paused
seeking-hint = Looking for a hint…
pass-to = Pass the screen to { $name }
reveal = Show my cards
reveal-when = Make sure that nobody else is looking.
you-win = You win!
wins =
    { $size ->
        [1] { $team } wins
       *[other] { $team } win
    }
draw = A draw
reason-board = Good game!
reason-resignation = By resignation
reason-time = On time
reason-agreement = By agreement
reason-forfeit = By forfeit
resigned = { $name } resigned
first = First move
previous = Previous move
next = Next move
last = Last move
ply = Ply
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole board

## Playing with people at other screens

online-open-a-table = Open a table
online-open-table-of = Open a table: { $game }
online-have-a-code = A friend's code
online-join = Join
online-watch = Watch
online-open-tables = In the lobby
online-empty-lobby = Nobody is here just now. Open a table, and let bots fill it if nobody comes.
online-open-seats =
    { $count ->
        [one] { $count } open seat
       *[other] { $count } open seats
    }
online-seats = Seats
online-team = Team { $side }
online-you = you
online-sit = Sit here
online-sit-at = Sit here: seat { $seat }
online-leave = Get up
online-free = Free the seat
online-waits-for = The game starts when { $name } is back.
online-called-off = Nobody made the first move, so the game was called off.
online-starts-when-full = The game starts when every seat is taken.
online-started-by = { $name } starts the game, from miniTruco.
online-bots = Rather not wait?
online-partner = Partner
online-start-with-bots = Start with bots
online-start-now = Start
online-invite = Invite
online-link = Link
online-copy = Copy
online-copied = Copied
online-code = Code
online-qr-code = QR code of the link
online-scan = Scan it with a phone's camera, or send the link.
online-only-here = Only this computer can open the link. For phones and friends, run: { $command }
online-chat = Chat
online-message = Message
online-send = Send
online-good-luck = Good luck!
online-nice-move = Nice move!
online-oops = Oops!
online-your-turn = Your turn
online-good-game = Good game!
online-thanks = Thanks!
online-spectator = watching
# The next five are the $what of the three after them.
online-asked-undo = a takeback
online-asked-hint = hints for everyone
online-asked-stop = a draw
online-asked-rematch = a rematch
online-asked-count = a count ({ $forecast })
online-asks = { $name } asks for { $what }
online-awaits = Waiting for { $names } to agree to { $what }
online-declined = { $name } declined { $what }
online-agree = Agree
online-decline = Decline
online-watching =
    { $others ->
        [0] You are watching
       *[other] You and { $others } more are watching
    }
online-spectators = { $count } watching
online-stand-in-soon = { $name } has dropped out. A bot stands in after { $seconds } s.
online-stands-in = A bot plays for { $name } until they are back.
online-stand-in-moved = A bot made the last move for { $name }.
online-choice-soon = { $name } has dropped out, and has { $seconds } s to come back.
online-deserted = { $name } has left the game.
online-claim-win = Claim the win
online-claim-draw = Call it a draw
online-claim-bot = Play on against a bot
online-call-off-soon = With no first move, the game is called off in { $seconds } s.
online-bot-missing = This server no longer offers the bot that plays { $name }.

## Past games

past-none = Your games will be here, to replay or download.
past-whose = These are the games played from this browser.
past-versus = { $one } vs { $other }
past-unfinished = Not finished
past-won = You won
past-lost = You lost
past-won-by = { $team } won
past-resume = Go on
past-replay = Replay
past-download = Download
past-download-as = Download as { $format }
past-more = Older games
past-remove-title = Remove this game?
past-remove-delete = It is not finished, and its moves will be lost.
past-remove-vacate = You give up your seat. The others keep the table.
past-remove-leave = It leaves your list, but the others keep it and may win in your absence. If it ends, it is listed again with its result.
past-remove-abandon = It leaves your list. If you have moved in it, the study still counts it, as abandoned.

## The study

study-title = The study
study-about = How does a program fare against people? Say how well you play, and play { $goal } matches if you can. There are no hints and no takebacks.
study-kept = Your name, your level and your moves are kept on this server. The results page shows only totals.
study-game = Game
study-player = Opponent
study-subject = { $game } against { $player }
study-level = How well do you play this game?
study-beginner = Beginner
study-intermediate = Intermediate
study-advanced = Advanced
study-start = Play a match
study-continue = Continue your match
study-see-results = See the results
study-results = The study's results
study-none = No match has been played yet.
study-method = Wins and losses are the volunteers', as shares of their finished matches. Each whisker is a 95% Wilson interval that takes the matches as independent. A match left for 30 minutes is counted apart, as abandoned. One in which the program failed is void.
study-volunteers =
    { $count ->
        [one] { $count } volunteer
       *[other] { $count } volunteers
    }
study-finished =
    { $count ->
        [one] { $count } match finished
       *[other] { $count } matches finished
    }
study-drawn = { $count } drawn
study-abandoned = { $count } abandoned
study-void = { $count } void
study-match-void = The program failed, so this match does not count.
study-won = Won
study-lost = Lost
study-share = { $count }: { $share } ({ $low }–{ $high })

## All boards

board-size = Board, { $width } by { $height }
board-keys = Aim with the arrow keys, and choose with Enter
board-confirm = Play { $point }
board-hint = Hint: try { $move }

## Five in a row

gomoku-rules-freestyle = Five or more in a row
gomoku-rules-standard = Exactly five in a row
gomoku-rules-caro = Five in a row, not blocked at both ends
gomoku-rules-caro-exact = Exactly five, not blocked at both ends
gomoku-rules-renju = Five in a row, with limits on Black
gomoku-overline-fails = Five or more, not blocked at both ends
gomoku-edge-blocks = the edge blocks
gomoku-blocked-ends = Blocked ends (chặn hai đầu)
# The next two follow "Your turn: ".
gomoku-lay =
    { $stones ->
        [one] lay the last stone, for an even game
       *[other] lay { $stones } stones, for an even game
    }
gomoku-pick = pick a side. { $colour } moves next
gomoku-choose = Play { $colour }
gomoku-add-two = Add two
gomoku-chose = { $name }: { $colour }
gomoku-chose-two = { $name }: two more
gomoku-did = { $name }: { $what }
gomoku-zone =
    { $side ->
        [1] play in the centre
       *[other] play in the central { $side }×{ $side }
    }
gomoku-duty-swap = pick a side
gomoku-duty-name = how many fifth moves must Black offer?
gomoku-duty-offer = offer a fifth move ({ $left } to go)
gomoku-duty-keep = keep one of Black's offers
gomoku-offers =
    { $count ->
        [one] { $count } offer
       *[other] { $count } offers
    }
gomoku-offer = offer { $point }
gomoku-pass = Pass
gomoku-passed = That was a pass. Another would draw.
gomoku-colour-black = Black
gomoku-colour-white = White
gomoku-colour-green = Green
gomoku-colour-red = Red
gomoku-lays-three = lays the opening
gomoku-picks-colour = picks a colour
gomoku-forbidden = { $point } is forbidden to Black
gomoku-failed-blocked = No win: that row is blocked at both ends.
gomoku-failed-edge = No win: blocked at both ends, as the edge counts.
gomoku-failed-overline = No win: a row must be exactly five.
gomoku-no-moves = Line up five: across, down or on a slant.
gomoku-position-help = Rows joined by /, with 0 for empty, N for the first player and B for the second.

## Draughts

draughts-variant-brazilian = Brazilian rules
draughts-variant-international = International rules
draughts-variant-russian = Russian rules
draughts-variant-english = English rules
draughts-draws = { $federation } draws
draughts-no-draws = no draw counts
draughts-rule-king-moves = only kings move, no capture
draughts-rule-short-ending = a short ending with kings
draughts-rule-three-pieces = three pieces against a king
draughts-rule-three-kings = three or more kings against one
draughts-rule-five-pieces = 4–5 pieces, same material
draughts-rule-seven-pieces = 6–7 pieces, same material
draughts-man =
    { $colour ->
        [white] white man
       *[black] black man
    }
draughts-king =
    { $colour ->
        [white] white king
       *[black] black king
    }
draughts-empty = empty
draughts-jumped = jumped
draughts-target = move here
draughts-bound = must capture
draughts-movable = can move
draughts-flip = Flip the board
draughts-take-back = Take back
draughts-must-capture = Capturing is compulsory
draughts-must-take-most = You must take the most: { $pieces } pieces
draughts-keep-jumping = Keep jumping
draughts-which-way = Which way? Choose the next square
draughts-cannot-move = That piece has no move
draughts-draw-counts = Counts towards a draw
draughts-repetition = The same position twice
draughts-draw-in =
    { $moves ->
        [one] draw in { $moves } move
       *[other] draw in { $moves } moves
    }
draughts-third-time = a third time draws
draughts-no-pieces =
    { $colour ->
        [white] White has no pieces left
       *[black] Black has no pieces left
    }
draughts-blocked =
    { $colour ->
        [white] White is blocked, and cannot move
       *[black] Black is blocked, and cannot move
    }
draughts-repeated = The same position, for the third time
draughts-count-ran-out = The count ran out: { $rule }
draughts-no-moves = Move on the dark squares, and jump to capture. A side that cannot move has lost.
draughts-position-help = A FEN, such as W:W21,22,K30:B9,10: who moves, then each colour. K is a king.

## Dots

dots-rules-classic = Classic rules: a loop captures at once
dots-rules-russian = Russian rules: you may ground to end the game
dots-rules-polish = Polish rules: you draw the loops, and pools count
dots-classic = Classic
dots-russian = Russian
dots-polish = Polish
dots-no-moves-classic = Close a loop of your dots round another's to capture them. Diagonals join too.
dots-no-moves-russian = Close a loop round the other's dots. Link yours to the edge, and you can ground.
dots-no-moves-polish = Close a loop round the other's dots, then capture when you choose.
dots-position-help = SGF set-up text, such as SZ[10]AB[cc][dd]AW[cd]PL[W].
dots-move-ground = Ground
dots-move-count = Count
dots-move-skip = Skip
dots-pen-1 = Blue
dots-pen-2 = Red
dots-pen-3 = Green
dots-pen-4 = Purple
dots-lead = by { $lead }
dots-can-capture = Capture as drawn, redraw it, or leave it for later
dots-capture = Capture
dots-redraw = Redraw
dots-decline = Dot only
dots-how-to-redraw = Tap your dots in order, back round to the first
dots-back = Back
dots-cancel = Cancel
dots-weigh-grounding = Ground…
dots-ground = Ground and end
# This is the $dots of the next four.
dots-given-up =
    { $count ->
        [0] no dots
        [one] { $count } dot
       *[other] { $count } dots
    }
dots-grounding-wins = You would give up { $dots }, and win by { $margin }
dots-grounding-loses = You would give up { $dots }, and lose by { $margin }
dots-grounding-draws = You would give up { $dots }, and draw
dots-grounded = { $name } grounded, and gave up { $dots }
dots-hint-ground = Hint: ground now
dots-offered = { $offer }: { $forecast }
dots-full = The sheet is full
dots-counted = Stopped and counted
dots-rounded = Counted; the odd half is rounded against { $name }
dots-final-count = The count
# $komi is empty, or such as " + 0.5".
dots-sum = { $captured } captured + { $free } in pools × ½{ $komi } = { $total }

## Truco

truco-subtitle =
    { $reraise ->
        [off] { $mode }, first to 12, no raising back
       *[on] { $mode }, first to 12
    }
truco-in-pairs = In pairs
truco-position-help = The score by side, then the seat that leads: 10-4/2.
truco-rank =
    { $rank ->
        [A] Ace
        [K] King
        [Q] Queen
        [J] Jack
       *[other] { $rank }
    }
truco-card =
    { $suit ->
        [o] { $rank } of diamonds
        [e] { $rank } of spades
        [c] { $rank } of hearts
       *[p] { $rank } of clubs
    }
truco-hidden-card = Hidden card
truco-manilha = { $card }, manilha
# The manilha of clubs, the highest card.
truco-zap = { $card }, manilha
truco-played-down = { $card }, face down
truco-hand-of = Hand: { $name }
truco-trick = On the table
truco-vira = Vira
truco-manilhas = Manilhas
truco-score = { $team }: { $score } of { $target } points
truco-stake = Stake
truco-trick-mark =
    { $outcome ->
        [won] Trick { $trick }: won
        [lost] Trick { $trick }: lost
        [tied] Trick { $trick }: tied
       *[open] Trick { $trick }: not decided
    }
truco-i-accept = I accept
truco-i-fold = I fold
truco-play-hand = Play the hand
truco-accept = Accept { $stake }
truco-fold = Fold
truco-fold-cost = gives { $cost }
truco-face-down = Face down
truco-dealing = Dealing…
truco-answer = Play for { $stake }, or fold?
truco-decide = Mão de { $score }: play, or fold?
truco-deciding = Mão de { $score } for { $team }
truco-ferro = Mão de ferro: this hand decides. { $turn }
truco-blind = Mão de ferro, played blind. { $turn }
truco-choose-down = Choose the card to hide
truco-any-card = any card, as none can be seen
truco-hint = Hint: { $advice }
truco-hand = Hand { $number }
# A picture of the card follows.
truco-played = { $name } played
truco-hid = { $name } played face down
truco-raised = { $name } called { $shout }
# This is the $points of the next two.
truco-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
truco-accepted = { $name } accepted, for { $points }
truco-won-hand = { $team } won { $points }
truco-folded = { $name } folded
truco-took-trick = { $name } took the trick
truco-trick-tied = The trick was tied
truco-why = Why?
truco-hand-tied = Nobody scored

## Truco: why an engine played as it did

reasons-holding = It held
reasons-chances = The moves that it weighed
reasons-raise = Raise
reasons-accept = Accept
reasons-fold = Fold
reasons-play = Play
reasons-down = face down
reasons-chosen = its choice
reasons-likely = What it thought that seat { $seat } held
reasons-any-of-rank = Any { $rank }
reasons-aggression = Aggression index of its opponents: { $index }
reasons-passive = Passive
reasons-aggressive = Aggressive
reasons-controller-action = Which card, and whether to raise
reasons-controller-reaction = Whether to accept
reasons-controller-eleven = Whether to play the mão de 11
reasons-controller-bluff = Whether to bluff
reasons-controller-induction = Whether to lay a trap
reasons-inputs = Inputs
reasons-rules = Rules that fired
reasons-rule = Rule { $number }
reasons-no-rule = No rule fired.
# A fuzzy rule is these two, each filled with the clauses after them.
reasons-if = If { $clauses } then
reasons-then = { $clauses }.
reasons-is = { $variable } is { $term }
reasons-is-not = { $variable } is not { $term }
reasons-and = and
reasons-or = or
reasons-no-card = none
reasons-undecided = undecided
reasons-conclusion = { $variable }: { $terms }.
reasons-conclusion-chance = { $variable }: { $terms } ({ $chance }).
reasons-label-tricks = Tricks so far
reasons-label-table = This trick
reasons-label-highest = Highest card
reasons-label-middle = Middle card
reasons-label-lowest = Lowest card
reasons-label-opponent_card = Opponent's card
reasons-label-partner_card = Partner's card
reasons-label-our_gap = Our gap to 12
reasons-label-their_gap = Their gap to 12
reasons-label-aggression = Their aggression

## Truco: the names in the fuzzy player's rules

fuzzy-accept = accept
fuzzy-aggression = aggression
fuzzy-bluff = bluff
fuzzy-card = card
fuzzy-feign = feign
fuzzy-highest = highest
fuzzy-middle = middle
fuzzy-lowest = lowest
fuzzy-lead = lead
fuzzy-manilhas = manilhas
fuzzy-opponent_card = opponent card
fuzzy-partner_card = partner card
fuzzy-our_gap = our gap
fuzzy-their_gap = their gap
fuzzy-play = play
fuzzy-position = position
fuzzy-raise = raise
fuzzy-raise_back = raise back
fuzzy-seats = seats
fuzzy-stake = stake
fuzzy-table = table
fuzzy-their_raise = their raise
fuzzy-tricks = tricks
fuzzy-aggressive = aggressive
fuzzy-ahead = ahead
fuzzy-alive = alive
fuzzy-always = always
fuzzy-barred = barred
fuzzy-beatable = beatable
fuzzy-behind = behind
fuzzy-closed = closed
fuzzy-early = early
fuzzy-empty = empty
fuzzy-enough = enough
fuzzy-equal = equal
fuzzy-fair = fair
fuzzy-four = four
fuzzy-good = good
fuzzy-hidden = hidden
fuzzy-high = high
fuzzy-large = large
fuzzy-last = last
fuzzy-level = level
fuzzy-lost = lost
fuzzy-low = low
fuzzy-manilha = manilha
fuzzy-medium = medium
fuzzy-moderate = moderate
fuzzy-never = never
fuzzy-none = none
fuzzy-often = often
fuzzy-one = one
fuzzy-open = open
fuzzy-opening = opening
fuzzy-ordinary = ordinary
fuzzy-ours = ours
fuzzy-passive = passive
fuzzy-possible = possible
fuzzy-rarely = rarely
fuzzy-safe = safe
fuzzy-several = several
fuzzy-shaky = shaky
fuzzy-small = small
fuzzy-sometimes = sometimes
fuzzy-strong = strong
fuzzy-tied = tied
fuzzy-two = two
fuzzy-weak = weak
fuzzy-winning = winning

## The server's catalog: games

game-caro = Caro
game-caro-summary = Five in a row on squared paper, unless both ends are blocked
game-truco = Truco
game-truco-summary = Three cards, four manilhas and a good bluff: the first to twelve wins
game-damas = Damas
game-damas-summary = Brazilian draughts: flying kings, and you must take the most
game-kropki = Kropki
game-kropki-summary = Two pens and squared paper: draw a loop around the other's dots
game-gomoku = Gomoku
game-gomoku-summary = Stones on a wooden board: the first to five in a row wins
game-renju = Renju
game-renju-summary = Gomoku made fair: some of Black's strongest moves are forbidden
game-planete-h = Planète H
game-planete-h-summary = Green tiles against red bombs: exactly five in a row
game-draughts = Draughts
game-draughts-summary = The international game, on a hundred squares
game-shashki = Shashki
game-shashki-summary = Russian draughts: choose any capture, and be crowned on the way
game-checkers = Checkers
game-checkers-summary = English draughts: men take forwards, and kings move one step
game-dots = Dots
game-dots-summary = The Russian sport: a full sheet, and you may stop once you are safe

## The server's catalog: options. option-FAMILY-NAME-about comes before option-NAME-about.

option-rules = Rules
option-gomoku-rules-about = Which rows win
option-dots-rules-about = How dots are captured, and how the game ends
option-size = Size
option-gomoku-size-about = The board: a side or WIDTHxHEIGHT, from 5 to 50
option-dots-size-about = The board: a side or WIDTHxHEIGHT, from 3 to 52
option-edge = Edge
option-edge-about = In caro: whether the edge of the board blocks a row
option-closed-overline = Closed overline
option-closed-overline-about = In caro: whether six or more win when both ends are blocked
option-opening = Opening
option-opening-about = A fair start: Swap2 under any rule, or in renju Soosyrv-8 or Taraguchi-10
option-seats = Seats
option-truco-seats-about = One against one, or pairs
option-dots-seats-about = How many play; more than two under classic rules
option-mode = Mode
option-mode-about = The deck, the manilhas and the stakes
option-reraise = Reraise
option-reraise-about = Whether a raise may be answered with a higher one
option-ferro = Ferro
option-ferro-about = Whether cards are seen when both sides are on eleven
option-variant = Variant
option-variant-about = The board, and how pieces move and capture
option-draws = Draws
option-draws-about = Whose draw rules apply: the variant's own, a federation's, or only repetition
option-start = Start
option-start-about = The dots that stand at the start
option-komi = Komi
option-komi-about = Points given to the second seat, in steps of 0.5
option-base-dot = Base dot
option-base-dot-about = The points for capturing a dot that has formed a base
option-lost-dot = Lost dot
option-lost-dot-about = The points taken off for each of one's own dots lost
option-book = Book
option-book-about = Play from the opening book
option-learn = Learn
option-learn-about = Learn from its games, and avoid the moves that lost
option-eval = Eval
option-gomoku-eval-about = The evaluation: Planète H's, or that of Caro on Android
option-draughts-eval-about = The evaluation: the pieces alone, or the fitted patterns of master
option-near = Near
option-near-about = Try only points within this many cells of a stone
option-style = Style
option-style-about = Intermediate bluffs; advanced also feigns weakness and raises back
option-set = Set
option-set-about = The built-in templates to play by

## The server's catalog: the values of options. choice-OPTION-VALUE comes before choice-VALUE.

choice-on = On
choice-off = Off
choice-freestyle = Freestyle
choice-standard = Standard
choice-caro = Caro
choice-caro-exact = Caro-exact
choice-renju = Renju
choice-open = Open
choice-blocks = Blocks
choice-wins = Wins
choice-fails = Fails
choice-free = Free
choice-swap2 = Swap2
choice-soosyrv8 = Soosyrv-8
choice-taraguchi10 = Taraguchi-10
choice-paulista = Paulista
choice-mineiro = Mineiro
choice-velha = Velha
choice-limpo = Limpo
choice-seen = Seen
choice-blind = Blind
choice-brazilian = Brazilian
choice-international = International
choice-russian = Russian
choice-english = English
choice-own = As in the variant
choice-cbjd = Brazilian (CBJD)
choice-fmjd64 = Russian (FMJD-64)
choice-fmjd = International (FMJD)
choice-wcdf = English (WCDF)
choice-none = Repetition only
choice-rules-classic = Classic
choice-rules-russian = Russian
choice-rules-polish = Polish
choice-empty = Empty
choice-cross = Cross
choice-double-cross = Double-cross
choice-four-crosses = Four-crosses
choice-table = Table
choice-groups = Groups
choice-squares = Squares
choice-material = Material
choice-patterns = Patterns
choice-basic = Basic
choice-intermediate = Intermediate
choice-advanced = Advanced
choice-learned = Learned
choice-classic = Classic

## The server's catalog: players. player-FAMILY-NAME-about comes before player-NAME-about.

player-master = Master
player-master-about = The strongest engine
player-truco-master-about = The strongest player: close to unbeatable in two-seat Paulista
player-level1 = Level 1
player-level1-about = Has just learned the rules
player-level2 = Level 2
player-level2-about = A beginner
player-level3 = Level 3
player-level3-about = Plays now and then
player-level4 = Level 4
player-level4-about = Plays often
player-level5 = Level 5
player-level5-about = A keen player
player-level6 = Level 6
player-level6-about = A strong player
player-level7 = Level 7
player-level7-about = The last step before master
player-adaptive = Adaptive
player-adaptive-about = Master, leaning on what it has seen of this opponent
player-fuzzy = Fuzzy
player-fuzzy-about = Rules of thumb in fuzzy logic. It bluffs, and explains itself after each hand
player-genetic = Genetic
player-genetic-about = Textbook alpha-beta with evolved weights
player-templates = Templates
player-templates-about = Pictures of good shapes, and a short alpha-beta
player-alphabeta = Alphabeta
player-alphabeta-about = Textbook alpha-beta with iterative deepening
player-minimax = Minimax
player-minimax-about = Textbook minimax
player-dots-minimax-about = Textbook minimax on captured dots
player-mcts = Mcts
player-mcts-about = Monte Carlo tree search
player-truco-mcts-about = Monte Carlo tree search over samples of the hidden cards
player-policy = Policy
player-policy-about = Master’s network alone, with no search
player-random = Random
player-random-about = Any legal move

## The server's catalog: a bot that its owner has added

own-bot = A bot of this server's own

## Settings

settings-title = Settings
settings-theme = Theme
settings-system = Automatic
settings-light = Light
settings-dark = Dark
settings-sound = Sound
settings-on = On
settings-off = Off

## Levels

ladder-level-of = Level: { $game }
ladder-try = Try { $level }

## What only screen readers say

announce-new-game = A new game begins
announce-back-to = Back to the position after move { $move }
announce-back-to-start = Back to the start
announce-played = { $name } played { $move }
announce-empty = { $point }: empty
announce-placed = { $name } played { $colour } on { $point }
announce-stone = { $point }: { $colour }
announce-moved = { $name } moved from { $from } to { $to }
announce-jumped = { $name } jumped from { $from } to { $to }, capturing on { $squares }
announce-crowned = The man on { $square } is now a king
announce-captured = { $name } made a capture. The score is { $score }
announce-dot = { $point }: dot of { $name }
announce-captured-dot = { $point }: captured dot of { $name }
announce-in-base = { $point }: inside a base of { $name }
announce-chain-at = The chain is now at { $point }
announce-chain-closed = The chain is closed
announce-vira = The vira is the { $card }
announce-dealt = Your cards are: { $cards }

## The analysis board

analysis-title = Analysis
analysis-game = Game
analysis-from-the-start = From the start
analysis-set-up = Set up a position
analysis-paste = Paste a record, a position or moves
analysis-open = Open
analysis-open-file = Open a file…
analysis-reading = Reading…
analysis-unreadable = That file could not be read.
analysis-too-large = A file here may have up to { $megabytes } MB. The command line reads larger ones.
analysis-found = Games: { $found } of { $all }
analysis-player = Player
analysis-event = Event
analysis-won = Winner: { $name }
analysis-plies =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
analysis-open-game = Open game { $number }
analysis-more = More games
analysis-recent = Kept in this browser
analysis-remove-title = Remove this analysis?
analysis-remove-warning = Its moves, variations and review will be lost from this browser.
analysis-pieces = Pieces
analysis-clear = Clear
analysis-to-move = To move
analysis-edit-help = Choose a piece, and tap the board. Tap it again to take it off.
# The two sides in draughts.
analysis-white = White
analysis-black = Black
analysis-analyse = Analyse
analysis-engine = Engine
analysis-depth = Depth { $depth }
analysis-deeper = Think longer
analysis-stop = Stop
analysis-speed = { $nodes } nodes/s
analysis-from-tables = Endgame tables
analysis-engine-settings = Engine settings
analysis-endless = Think without a limit
analysis-lines = Lines
analysis-all-lines = All
analysis-threads = Threads
analysis-hash = Hash size
analysis-best-lines = Best lines
# What a move is proven to do.
analysis-loses = Loses
analysis-draws = Draws
analysis-wins = Wins
analysis-often = played { $share } of the time
analysis-moves = Moves
analysis-no-moves = Make a move for either side. Arrow keys go back and forth.
analysis-play-on = Play from here
analysis-edit = Edit position
analysis-make-main = Make main line
analysis-prune = Delete from here
analysis-undo-prune = Undo delete
analysis-unstored = This browser cannot keep this work: it is full, or set not to, or the work is too large. A reload will lose it.
analysis-share = Share and export
analysis-share-help = The link holds this position and its line. A file holds the variations and the review too.
analysis-lossy = Variations, comments, names and the review are left out of: { $formats }.
analysis-left-ending = The main line no longer ends where the game did, so files leave out its result.
analysis-no-storage = This browser's storage is full or switched off.
analysis-annotate = Annotation
analysis-comment = Comment
analysis-glyph-1 = Good move
analysis-glyph-2 = Poor move
analysis-glyph-3 = Brilliant move
analysis-glyph-4 = Very poor move
analysis-glyph-5 = Interesting move
analysis-glyph-6 = Dubious move
analysis-draw = Draw arrows and circles
analysis-draw-help = Tap two places for an arrow, or one place twice for a circle.
analysis-erase = Erase the drawings
analysis-numbered = Number the stones

## Studies: named sets of analysed games

studies-title = Studies
studies-none = A study is a named set of games. Start one with “Add to a study” on the board, or open an exported one above.
studies-chapters =
    { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    }
studies-add = Add to a study
studies-study = Study
studies-new = New study
studies-name = Name of the study
studies-chapter-name = Name of the chapter
studies-keep-games = Keep these as a study
studies-too-many = A study takes up to { $most } games from a file.
studies-rename = Rename
studies-save = Save
studies-export = Export the study
studies-help = To add a chapter, open any analysis and press “Add to a study”. A study is kept only in this browser, so export a copy.
studies-gone = This browser has no such study.
studies-remove-title = Remove “{ $title }”?
studies-remove-warning = Its moves, variations and comments will be lost from this browser.

## The opening explorer

explorer-title = Opening explorer
explorer-source = Look in
explorer-files = My collection
explorer-own = My games
explorer-book = The engine's book
explorer-move = Move
explorer-games = Games
explorer-results = Won, drawn, lost
explorer-reached = Games that reached this position: { $count }
explorer-no-book = The book has no move here.
explorer-add-file = Add a file of games…
explorer-remove-warning = Its games will leave the explorer. Your file is not touched.

## Puzzles

puzzles-title = Puzzles
puzzles-kind = Which puzzles
puzzles-rated = At my level
puzzles-daily = Of the day
puzzles-own = My mistakes
puzzles-no-mistakes = Review one of your games, and its mistakes will wait for you here.
puzzles-unfetched = The puzzles could not be fetched. Check the connection.
puzzles-rating = Your puzzle rating: { $rating }
puzzles-puzzle-rating = Rated { $rating }
puzzles-returned = You missed this one before.
puzzles-asked = Find the best move.
puzzles-onward = Right. Keep going.
puzzles-judging = Checking…
puzzles-wrong = That is not it.
puzzles-solved = Solved!
puzzles-shown = This is how it goes.
puzzles-refutation = The answer to it:
puzzles-left = That leaves you a win chance of { $chance }.
puzzles-chance = wins { $chance } of matches.
puzzles-solution = Solution:
puzzles-show = Show the solution
puzzles-next = Next puzzle
puzzles-theme-combination = Combination
puzzles-theme-sacrifices = Several sacrifices
puzzles-theme-long-capture = Long capture
puzzles-theme-crowning = Crowning
puzzles-theme-saving = Saving the game
puzzles-theme-endgame = Endgame
puzzles-theme-win = Forced win
puzzles-theme-vcf = Continuous fours (VCF)
puzzles-theme-vct = Continuous threats (VCT)
puzzles-theme-forbidden = Forbidden point
puzzles-theme-defence = The only defence
puzzles-theme-capture = Capture
puzzles-theme-escape = Escape
puzzles-theme-mao-de-11 = Mão de onze
puzzles-theme-answer = Answering a raise
puzzles-theme-raise = When to raise
puzzles-theme-card = Which card

## The analysis board: Truco

analysis-truco-deal = Deal
analysis-truco-blind-card = Card { $place }
analysis-truco-points = Points: { $team }
analysis-truco-leads = Who leads
analysis-truco-your-seat = Your seat
analysis-truco-pick-partners = Pick your partner's cards.
analysis-truco-pick-vira = Pick the vira.
analysis-truco-pick-cards =
    { $left ->
        [1] Pick your last card.
       *[other] Pick your { $left } cards.
    }
analysis-truco-what-did = What did { $name } do?
analysis-truco-likely = { $name } may hold

## The review of a game

review-title = Review
review-reviewing = Reviewing
review-game = Game
review-graph = Win chance: { $name }
review-inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-unjudged = No move is judged. A decision can be judged only if it was a choice, and the cards that it was made with are known.
review-luck = Skill and luck, in points of win chance
review-decisions = Skill: lost by decisions
review-deals = Luck: own cards
review-rest = Luck: hidden cards, and the others' play
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
# $fault is one of the three above. $best and $played are win chances.
review-slip = { $fault }: { $best } → { $played }
review-points-lost =
    { $count ->
        [1] { $fault }: loses 1 point
       *[other] { $fault }: loses { $count } points
    }
# A move follows each of the next two.
review-better = Better:
review-asked = Find a better move than this:
review-retry = Try again
review-judging = Let me see…
review-good = Yes, that is a good move!
review-bad = There is better than that.
review-other = The engine found another move.
review-next-slip = Next
review-reveal = Show me
review-done = Done

## How to play. A rules-…-alt-… message describes a diagram.

rules-button = Rules
rules-title = How to play { $game }
rules-wins = This wins
rules-fails = This does not win
rules-allowed = Allowed
rules-forbidden = Not allowed
rules-captures = This captures
rules-misses = This does not capture
rules-goal = The goal
rules-turn = A turn
rules-edge = The edge

## How to play: Truco

rules-truco-target = Be the first to { $points } points.
rules-truco-tricks = You get three cards. Everyone plays one, and the best takes the trick and starts the next. Two tricks win the hand.
rules-truco-pairs = Your partner sits opposite.
rules-truco-alt-trick = A 2 beats a king
rules-truco-order = The cards
rules-truco-weakest-first = From weakest to strongest: { $ranks }.
rules-truco-any-card = Play any card: you need not follow suit.
rules-truco-alt-order = One card of each rank, in order
rules-truco-by-vira = One card, the vira, is turned up. The four cards of the next rank beat all others.
rules-truco-wrap-to-fours = After 3 comes 4.
rules-truco-wrap-to-queens = After 3 comes Q.
rules-truco-suit-order = Diamonds are weakest, then spades, hearts and clubs, the zap.
rules-truco-fixed-manilhas = Four cards beat all others.
rules-truco-fixed-order = The 7 of diamonds is weakest, then the ace of spades, the 7 of hearts and the 4 of clubs, the zap.
rules-truco-alt-vira = A king is turned up, so the aces are manilhas
rules-truco-alt-fixed = The four manilhas, in order
rules-truco-ties = Ties
rules-truco-tie = If both sides’ best cards are equal, the trick is tied.
rules-truco-after-tie = The earliest trick with a winner then decides the hand. Three ties score nothing.
rules-truco-alt-tie = Two 3s of different suits tie
rules-truco-truco = Truco!
rules-truco-call = A hand is worth { $plain }. On your turn, call Truco to play for { $raised }, even as a bluff.
rules-truco-answer = The other side accepts, or folds and gives you the old stake.
rules-truco-answer-or-raise = The other side accepts, raises back, or folds and gives you the old stake.
rules-truco-alternate = No side raises twice in a row.
rules-truco-one-yes = A pair folds only if both do.
rules-truco-alt-stakes = The stakes: { $stakes }
rules-truco-face-down = Face down
rules-truco-hide = After the first trick you may play a card face down. It loses to any face-up card.
rules-truco-one-hides = Only one partner may do so in a trick.
rules-truco-alt-face-down = A face-down card loses to a queen
rules-truco-brink = Mão de { $score }
rules-truco-play-or-fold = A side on { $score } looks at its cards, then plays for { $raised } or folds and gives away { $plain }.
rules-truco-partners-look = Partners see each other’s cards.
rules-truco-no-raising = Nobody may raise.
rules-truco-alt-score = A score of { $first } to { $second }
rules-truco-ferro = Mão de ferro
rules-truco-last-hand = With both sides on { $score }, one hand decides, with no raising.
rules-truco-blind = Nobody sees a card until it is played.

## How to play: five in a row. A $side is X, O or one of the gomoku-colour-… messages.

rules-gomoku-line-up = Be the first to get five pieces in a row: across, down or on a slant.
rules-gomoku-five-beats-bans = Three kinds of move are forbidden to { $side }, unless they make exactly five.
rules-gomoku-alt-five = Five pieces in a slanting row
rules-gomoku-starts = { $side } starts.
rules-gomoku-place = Take turns to put a piece on any free place of the { $width }×{ $height } board.
rules-gomoku-full = A full board is a draw.
rules-gomoku-alt-turn = A third piece is put beside two others
rules-gomoku-swap2 = A fair start: Swap2
rules-gomoku-lay-three = The first player lays three pieces: { $first }, { $second }, { $first }.
rules-gomoku-pick-or-add = The second picks a side, or lays two more and lets the first pick.
rules-gomoku-moves-next = Then { $side } moves.
rules-gomoku-alt-swap2 = Two pieces of one side, and one of the other
rules-gomoku-renju-opening = A fair start: { $opening }
rules-gomoku-soosyrv-three = The first player lays three stones: in the centre, in the central 3×3, and in the central 5×5. The other picks a side.
rules-gomoku-soosyrv-four = White plays anywhere, and names from one to eight offers. The other picks a side again, and Black offers that many fifth moves.
rules-gomoku-taraguchi-four = The first five stones lie in the centre, and then in the central 3×3, 5×5, 7×7 and 9×9. After each, the other player picks a side.
rules-gomoku-taraguchi-five = After the fourth stone, Black may instead stay Black and offer ten fifth moves, anywhere.
rules-gomoku-keep = White keeps one of the offers, and then plays the sixth move.
rules-gomoku-same-offers = No two offers may be symmetrical.
rules-gomoku-passing = From the seventh move a player may pass. Two passes in a row draw.
rules-gomoku-blocked = Blocked ends
rules-gomoku-blocked-fails = Five with an enemy piece at both ends does not win. One free end is enough.
rules-gomoku-alt-both-ends = Five, blocked at both ends
rules-gomoku-alt-one-end = Five, blocked at one end
rules-gomoku-edge-open = The edge of the board does not block a row.
rules-gomoku-edge-blocks = The edge of the board blocks a row, as an enemy piece does.
rules-gomoku-alt-edge = Five between the edge and an enemy piece
rules-gomoku-six = Six or more
rules-gomoku-six-wins = A longer row wins too.
rules-gomoku-six-fails = A longer row does not win. It must be exactly five.
rules-gomoku-six-always-wins = A longer row wins, even with both ends blocked.
rules-gomoku-six-wins-unblocked = A longer row wins too, unless both ends are blocked.
rules-gomoku-no-six = { $side } may not make a row of six or more.
rules-gomoku-free-side = { $side } may play anywhere, and wins with a longer row too.
rules-gomoku-alt-six = Six in a row
rules-gomoku-alt-six-blocked = Six, blocked at both ends
rules-gomoku-alt-six-for = A move that makes six for { $side }
rules-gomoku-threes = Two threes
rules-gomoku-no-threes = { $side } may not make two open threes with one move.
rules-gomoku-open-three = An open three can grow into four with room to win at both ends.
rules-gomoku-alt-threes = The place where two open threes would cross
rules-gomoku-fours = Two fours
rules-gomoku-no-fours = { $side } may not make two fours with one move.
rules-gomoku-four = A four is one move away from five.
rules-gomoku-alt-fours = The place where two fours would cross

## How to play: draughts. Every count of moves here is a multiple of five, or 16.

rules-draughts-take-all = Capture all the enemy pieces, or leave them with no move.
rules-draughts-white-starts = White starts.
rules-draughts-black-starts = Black starts.
rules-draughts-alt-start = The start, on the dark squares of the { $side }×{ $side } board
rules-draughts-step = Move one piece. A plain piece, a man, steps one square forwards on a slant.
rules-draughts-alt-forwards = A man steps forwards
rules-draughts-alt-backwards = A man steps backwards
rules-draughts-capturing = Capturing
rules-draughts-jump = Jump over an enemy piece to the free square behind it.
rules-draughts-must-capture = If you can capture, you must, and keep jumping while you can.
rules-draughts-alt-both-jumps = A man jumps two pieces in one move
rules-draughts-alt-halfway = The man stops after the first jump
rules-draughts-backwards = Backwards
rules-draughts-also-backwards = A man captures backwards too.
rules-draughts-only-forwards = A man never captures backwards.
rules-draughts-alt-jump-back = A man jumps backwards
rules-draughts-choice = Which capture?
rules-draughts-take-most = You must take the most pieces. A king counts the same as a man.
rules-draughts-take-any = Choose any capture, even a smaller one.
rules-draughts-alt-takes-two = A man could take one piece or two, and takes two
rules-draughts-alt-takes-one = The man takes only one
rules-draughts-kings = Kings
rules-draughts-crowning = A man that stops on the far row becomes a king.
rules-draughts-kings-fly = A king slides any distance on a slant, backwards too, and captures from afar.
rules-draughts-kings-step = A king steps and jumps like a man, but backwards too.
rules-draughts-alt-flight = A king slides four squares
rules-draughts-alt-swoop = A king jumps a distant piece
rules-draughts-alt-king-step = A king steps backwards
rules-draughts-far-row = Jumping to the far row
rules-draughts-stays-man = A man that can jump on from there must do so, and stays a man.
rules-draughts-goes-on-as-king = The man is crowned at once, and goes on capturing as a king.
rules-draughts-crowned-and-stops = The man is crowned, and its move ends there.
rules-draughts-alt-stays-man = A man jumps to the far row and out again, uncrowned
rules-draughts-alt-goes-on-as-king = A man jumps to the far row, then takes a distant piece as a king
rules-draughts-alt-stops = A man jumps to the far row and stops, crowned, beside another enemy
rules-draughts-draws = Draws
rules-draughts-repetition = The same position three times is a draw.
rules-draughts-king-moves = Kings alone moving for { $moves } moves each, with no capture, is a draw.
rules-draughts-endings = Once both sides have a king, these must be won in time:
rules-draughts-two-against-one = One or two pieces against one: { $moves } moves
rules-draughts-two-against-two = Two kings against two pieces: { $moves } moves
rules-draughts-three-against-one = Three pieces against one: { $moves } moves
rules-draughts-long-diagonal = Three against one on the long diagonal: { $moves } moves
rules-draughts-three-kings = Three or more kings against one: { $moves } moves
rules-draughts-few-pieces = With no capture or crowning: { $five } moves for 4–5 pieces in all, { $seven } for 6–7

## How to play: Dots

rules-dots-most-points = Each dot that you capture is a point, and the most points win.
rules-dots-base-dot = A dot that was part of a capturing loop is worth { $points }.
rules-dots-lost-dot = Each dot that you lose costs you { $points }.
rules-dots-komi = The second player starts with a score of { $points }.
rules-dots-ends = Play until the sheet is full, or all agree to stop and count.
rules-dots-alt-goal = A loop with three enemy dots inside
rules-dots-place = Take turns to put a dot on any free crossing of the { $width }×{ $height } sheet.
rules-dots-head-start = These dots are there from the start.
rules-dots-all-prey = Every other colour is an enemy.
rules-dots-alt-first-dot = One dot, where two lines cross
rules-dots-alt-start = The starting dots, in squares of mixed colours
rules-dots-capturing = Capturing
rules-dots-surround = Surround enemy dots with a loop of your own, joined across, down or on a slant.
rules-dots-at-once = It captures at once.
rules-dots-when-you-choose = You draw it yourself, on that turn or a later one.
rules-dots-closed-for-good = Nobody plays inside it again.
rules-dots-alt-closed = Four dots closed round an enemy dot
rules-dots-alt-gap = A loop with a gap
rules-dots-edge-is-safe = The edge is no wall. A dot on it, or joined to it across or down, is safe for good.
rules-dots-alt-edge = Two dots hemmed in against the edge
rules-dots-trap = Traps
rules-dots-trap-closes = An empty loop scores nothing. But an enemy dot put inside is captured, unless that move captures too.
rules-dots-alt-trap = A dot enters an empty loop, and is captured
rules-dots-pools = Pools
rules-dots-pools-count = When you stop and count, loops that were never drawn capture too.
rules-dots-halves = Each free crossing in such a pool is worth half a point.
rules-dots-alt-pool = A pool with two free crossings, worth one point
rules-dots-rescue = Rescue
rules-dots-go-free = Surround an enemy loop: its dots are captured, and yours inside go free.
rules-dots-alt-rescue = A loop round a smaller enemy loop and its prisoner
rules-dots-grounding = Grounding
rules-dots-may-ground = When far ahead, end the game: ground instead of moving.
rules-dots-grounding-cost = Your dots that are not joined to the edge count as captured, and their prisoners go free.
rules-dots-alt-grounding = Four dots are joined to the edge, and two loose ones would be lost

## An error that has only English words

error-untranslated = { $error }

## Errors: their parts. See docs/develop/languages.md.

error-within = { $what }: { $why }
error-game = game { $number }
error-line = line { $line }
error-column = line { $line }, column { $column }
error-move = move { $number } ({ $mv })
error-choose-from = { $why }; choose from: { $choices }
error-white = White
error-black = Black
error-resignation = resignation
error-time = time
error-agreement = agreement
error-forfeit = forfeit

## Errors: the server and its tables

error-not-now = that cannot be done now
error-too-many = that is too many at once; wait a moment
error-no-such-game = there is no such game
error-unreadable-game = the game could not be read
error-table-stopped = this table has stopped
error-table-not-opened = the table could not be opened
error-tables-in-use = all { $most } tables are in use; try again later
error-database-stopped = the database has stopped
error-disk-full = the server's disk is full, so nothing more can be stored
error-disk-failing = the server's disk is failing or full
error-database-damaged = the database is damaged ({ $detail })
error-database-locked = the database cannot be opened for writing
error-database-failed = the database failed ({ $detail })
error-not-a-request = not a request ({ $detail }); reload the page
error-hello-first = say hello first; reload the page
error-no-such-code = no table is waiting for players under that code
error-join-first = join a table first
error-not-explained = only an engine's move in a finished hand can be opened
error-table-damaged = the stored table is damaged: { $why }
error-table-misfit = its seats do not fit its game
error-table-newer = the stored table is of version { $version }, which needs a newer Folkplay
error-seat-taken = that seat is taken
error-thinking-time = the thinking time is from { $least } to { $most } ms
error-clock = a clock is from { $least } to { $most } ms
error-increment = the increment is from { $least } to { $most } ms
error-seat-count = this game has { $wanted } seats, not { $given }
error-one-screen = a table for one screen has no open seats
error-mid-game = only a table for one screen can start in mid-game
error-too-much = that is too much to send now; try again, or with a smaller file
error-analysis-failed = the analysis has failed
error-most-moves = a game here may have up to { $most } moves
error-main-line = a game's main line may have { $most } moves at most
error-quota = written out in full, the games take over { $megabytes } MB and { $times } times the file's size; split it
error-sgf-nested = variations of variations may go { $most } deep at most
error-sgf-parts = a game may have { $most } properties and variations at most
error-name-length = a name must be 1 to { $most } characters on one line
error-message-length = a message must be 1 to { $most } characters on one line

## Errors: games, options and turns

error-unknown-game = unknown game { $text }
error-unknown-player = unknown player { $text }
error-unknown-player-of = unknown { $game } player { $text }
error-unknown-format = unknown { $game } format { $text }
error-unknown-option = unknown { $game } option { $text }
error-no-choices = { $why }; there are none
error-unknown-value = unknown value for { $option }: { $text }
error-number = { $option } is { $value }; give a number from { $least } to { $most }
error-option-empty = the option { $text } has no value; write name:key=value,key=value
error-option-twice = the option { $text } is given twice
error-option-extra = the option { $text } is one too many
error-board-limit = a board of { $size } is past the limit; each side is from { $least } to { $most }
error-not-a-size = { $text } is not a size; write 15, or WIDTHxHEIGHT with each side from { $least } to { $most }
error-off-board = { $point } is off the board, which runs from 0,0 to { $last }
error-off-board-from-1 = { $point } is off the board, which runs from 1,1 to { $last }
error-off-board-from-a1 = { $point } is off the board, which runs from a1 to { $last }
error-not-a-point = { $text } is not a point; write x,y as in 7,7, or h8
error-for-another = seat { $seat } cannot move for seat { $other }
error-over = the game is already over
error-ended = the game has ended by { $what }
error-no-such-winner = the winner is side { $side }, which this game lacks
error-deal-due = a deal is due
error-deal-due-first = a deal is due, so no seat can move
error-turn = it is the turn of seat { $due }, not { $seat }
error-turn-of-two = it is the turn of seat { $due } or { $other }, not { $seat }
error-not-a-seat = { $text } is not a seat; they are 1 to { $seats }
error-no-move = this seat has no move to make
error-other-game = this player is for another game
error-no-passing = there is no passing

## Errors: files

error-no-such-file = there is no such file
error-file-large = the file is over { $size } MB; split it
error-file-long = the file has over { $most } games; split it
error-most-games = a file here may hold up to { $most } games
error-file-damaged = the file came damaged
error-no-ballots = there is no opening of this game to draw
error-other-ballots = the list is for { $game }
error-file-binary = the file is binary, or UTF-16 with no byte order mark; save it as UTF-8 text
error-file-empty = the file is empty; it should be one of: { $formats }
error-file-unknown = the file holds no game in a known format; it should be one of: { $formats }
error-file-no-game = the file holds no game
error-not-a-record = not a record: { $why }
error-record-newer = the record is of version { $version }, which needs a newer Folkplay
error-sgf-tag = SGF cannot hold a tag named { $text }
error-pdn-tag = PDN cannot hold a tag named { $text }
error-sgf-point = { $text } is not a point; write two letters, as in cd
error-sgf-game = GM { $number } is not { $what }, which is GM[{ $proper }]
error-five-in-a-row = five in a row
error-sgf-deep = variations nest more than { $most } deep
error-sgf-too-deep = the variations nest more than { $most } deep
error-sgf-open-tree = this '(' is never closed with ')'
error-sgf-open-value = this '[' is never closed with ']'
error-sgf-expected = expected '(' or ')', found { $text }
error-sgf-expected-more = expected ';', a property, '(' or ')', found { $text }
error-sgf-value = { $text } needs a value in [brackets]

## Errors: five in a row

error-gomoku-taken = { $point } is taken; choose an empty point
error-gomoku-no-choice = { $choice } is a choice of an opening, and none is due; play a point
error-gomoku-choose = a colour is to be chosen; say { $one } or { $other }
error-gomoku-choose-of-three = a colour is to be chosen; say { $one } or { $other } or { $third }
error-gomoku-name = the number of offers is to be named; say one of name:1 to name:8
error-gomoku-zone = this stone must lie in the { $side }x{ $side } square around { $centre }
error-gomoku-same-offer = { $point } is the same offer as { $other }
error-gomoku-keep = keep one of the offers: { $offers }
error-gomoku-renju-opening = the opening { $opening } needs renju's rules, and a board of { $least } or more
error-gomoku-lib = the library is damaged
error-gomoku-lib-large = the library has over { $most } moves
error-gomoku-rif = the database is damaged: { $error }
error-no-explorer = a game of cards has no openings to explore
error-gomoku-forbidden = { $point } is forbidden to Black ({ $what }); choose another point
error-gomoku-overline = overline
error-gomoku-double-four = double four
error-gomoku-double-three = double three
error-gomoku-both-win = both sides have a winning row
error-gomoku-position = a position is rows of 0, N and B joined by /, as in 00N00/00B00/...
error-gomoku-rows = the grid has { $rows } rows, not { $height }
error-gomoku-cells = row { $row } of the grid has { $cells } cells, not { $width }
error-gomoku-cell = row { $row } of the grid has { $text }; write 0 (empty), N (black) or B (white)
error-gomoku-side = { $text } is not a side to move; write N or B
error-gomoku-grid-mover = a grid cannot say that { $what } is to move; convert to sgf
# The five after these two are their $whatFormat and $what.
error-gomoku-cannot-hold = { $format } cannot hold { $what }; convert to sgf
error-gomoku-pos-string = a pos string
error-gomoku-pos-cannot-hold = a pos string cannot hold { $what }; convert to sgf
error-gomoku-opening-list = an opening list
error-gomoku-set-up = a set-up position
error-gomoku-swap2 = a pass, or the choices of an opening
error-gomoku-no-moves = a game with no moves
error-gomoku-far-column = a move past the 26th column
error-gomoku-offsets = { $text } is not a list of dx,dy pairs
error-gomoku-offsets-misfit = { $text } does not fit a board of size { $size }
error-gomoku-offsets-short = an opening list needs two moves or more; convert to sgf
error-gomoku-psq-move = { $text } is not a move; write x,y,ms
error-gomoku-late-set-up = set-up stones must come before the first move
error-gomoku-twice = { $what } moves twice, but there is no passing; { $due } is due

## Errors: draughts

error-draughts-not-a-move = { $text } is not a move; write one like 22-18, c3-d4 or 13x15
error-draughts-not-a-square = { $text } is not a dark square; write 1 to { $last }, or a name like c3
error-draughts-several = several captures fit; write the route: { $routes }
error-draughts-no-piece = { $what } has no piece on { $square }
error-draughts-cannot-go = the piece on { $from } cannot go to { $to }
error-draughts-wrong-way = the capture does not go that way
error-draughts-most = the capture that takes the most, { $most } pieces, is compulsory
error-draughts-go-on = the capture must go on from { $square }
error-draughts-compulsory = a capture is compulsory
error-draughts-uncrowned = { $what }'s man on { $square } is on its crowning row; make it a king
error-draughts-no-pieces = the position has no pieces
error-draughts-fen-part = { $text } has no place in a FEN; write one like { $example }
error-draughts-two-pieces = { $square } holds two pieces
error-draughts-range = the range { $text } runs backwards
error-draughts-position = { $text } is not a position; write a FEN such as W:W21,K22:B1,2, or { $count } letters of P, D, p, d and -
error-draughts-which-variant = it states no GameType, and fits several variants: { $variants }; name the GAME, as in draughts:variant={ $example }
error-draughts-no-variant = it fits no variant; as { $variant } draughts
error-draughts-unsupported = { $what } is not supported; Folkplay plays 20 (International), 21 (English), 25 (Russian) and 26 (Brazilian)
error-draughts-variant = the variant { $text }
error-draughts-game-type = GameType { $text }
error-draughts-named-type = { $kind } draughts (GameType { $number })
error-draughts-open-variation = a variation is not closed; add its )
error-draughts-open-comment = a comment is not closed; add its { "}" }
error-draughts-stray-bracket = a ) closes no variation
error-draughts-tags = a game may have { $most } tags at most
error-draughts-words = a game may have { $most } words at most
error-draughts-deep = variations may nest { $most } deep at most
error-draughts-not-a-position = a position holds no moves and no other game; read it as a file
error-draughts-other-variant = the position is of { $stated } draughts, not { $variant }; name the GAME, as in draughts:variant={ $wanted }
error-draughts-no-fen = the position has no FEN tag
error-draughts-not-a-tag = { $text } is not a tag; write [Name "value"]

## Errors: Dots

error-dots-taken = { $point } is taken; choose a free point
error-dots-in-base = { $point } lies in a base; choose a free point
error-dots-counted = the game is counted only when all agree to stop
error-dots-no-chains = { $rules } rules capture by themselves; write no chain
error-dots-no-grounding = { $rules } rules have no grounding; rules=russian does
error-dots-after-ground = nothing may follow ground
error-dots-chain-short = a chain needs at least four dots
error-dots-chain-twice = the chain passes through { $point } twice
error-dots-chain-jumps = the chain jumps from { $from } to { $to }, which are not neighbours
error-dots-chain-crosses = the chain crosses itself between { $from } and { $to }
error-dots-chain-dead = the chain needs a live dot on { $point }
error-dots-chain-colours = the chain has two colours: the dots on { $one } and { $other } differ
error-dots-chain-empty = the chain surrounds no enemy dot to capture
error-dots-chain-owner = only the owner of a chain may declare it
error-dots-chain-shares = a chain may share only one dot with an older base inside it
error-dots-not-a-chain = { $text } is not a chain; write two letters a dot
error-dots-komi = komi is { $komi }; give a multiple of 0.5 from { $least } to { $most }
error-dots-km = KM is { $komi }; write a multiple of 0.5 from { $least } to { $most }
error-dots-for-two = { $rules } rules are for two; { $seats } seats need rules=classic
error-dots-start = start={ $start } does not fit a board of { $size }
error-dots-not-sgf = { $text } is not SGF; write set-up text such as { $example }
error-dots-has-moves = a position holds no moves; write set-up text such as { $example }
error-dots-colour = { $text } is not B or W
error-dots-set-up-twice = { $point } is set up twice
error-dots-late-set-up = set-up dots must come before the first move
error-dots-erased = AE takes dots away, but a dot never leaves
error-dots-undeclared = { $rules } rules capture by themselves, and make no base of the chain from { $point }; declared captures need RU[polish], or rules=polish for a file with no RU
error-dots-pools-twice = these pools are listed twice
error-dots-pools = pools are chains, each after a full stop
error-dots-pool-colour = the pool from { $point } is of the other colour
error-dots-two-colours = SGF has two colours; write { $seats } seats as json
# The five after this one are its $what.
error-dots-unplayed = Folkplay does not play { $rule }, where { $what }
error-dots-penalised = enclosing one's own dots is penalised
error-dots-area = area scores
error-dots-wall = the edge is a wall
error-dots-other-bases = bases form in another way
error-dots-house = an empty house becomes a base

## Errors: Truco

error-truco-not-a-card = { $text } is not a card; write a rank of 4567QJKA23 and a suit of o, e, c or p, as in 7e
error-truco-not-a-move = { $text } is not a move; write a card (7e, 7e-down, card1), raise, accept, fold or a deal
error-truco-position = { $text } is not a position; write two scores from 0 to 11 and the seat that leads (1 to { $seats }), as in 10-4/2
error-truco-deal = a deal is the vira, then three cards for each seat: { $example }
error-truco-deal-due = a deal is due, such as { $example }
error-truco-hands = a deal needs { $seats } hands, not { $given }
error-truco-vira-first = a { $mode } deal starts with the vira
error-truco-no-vira = { $mode } has no vira; write - in its place
error-truco-short-deck = the { $mode } deck has no { $card }, only Q J K A 2 3
error-truco-card-twice = { $card } is already in this deal, and the deck has one
error-truco-choose-from = { $why }; seat { $seat } may choose from: { $choices }
error-truco-no-raise = there is no raise to answer
error-truco-answer-first = an answer is due before any card
error-truco-blind-up = a blind hand is played face up
error-truco-blind-place = a blind hand is played by place
error-truco-not-held = { $card } is not in the hand
error-truco-played = card{ $place } has been played
error-truco-seen = that card is seen to be { $card }
error-truco-unseen = { $mv } only tells of a card unseen; name the card to play
error-truco-unjudged = the trick cannot be judged unless the deal names its face-up cards
error-truco-hand-not-over = the hand in play is not over
error-truco-eleven = nobody may raise while a side is one hand from winning
error-truco-no-reraise = raising back is switched off
error-truco-twelve = nothing is higher than twelve
error-truco-raise-twice = a side may not raise twice in a row
error-truco-first-up = the first trick is played face up
error-truco-one-down = only one partner may play face down in a trick
`),{language:go}=hr,k=function(e,t){let n=new aa(e,{useIsolating:!1});n.addResource(ho),n.addResource(new po(t),{allowOverrides:!0});let r=(e,t={})=>{let i=n.getMessage(e)?.value;if(!i)return;let a=`name`in t&&t.name===r(`you`)?`you`:`other`;return n.formatPattern(i,{who:a,...t},[])};return r}(go,hr.source),A=(e,t)=>k(e,t)??e,_o=new Intl.NumberFormat(go,{style:`percent`}),es=new Intl.ListFormat(go,{style:`short`}),ts=(e,t)=>e.toLocaleString(go,t),ns=e=>_o.format(e),rs=e=>es.format(e),is=e=>({names:rs(e),count:e.length}),j={brand:`Folkplay`,pageTitle:e=>e?`${e} · Folkplay`:`Folkplay`,tagline:A(`tagline`),reconnecting:A(`reconnecting`),movePending:A(`move-pending`),moveNotPlayed:A(`move-not-played`),loading:A(`loading`),saving:A(`saving`),unstored:A(`unstored`),unfetched:A(`unfetched`),crashed:A(`crashed`),close:A(`close`),remove:A(`remove`),keep:A(`keep`),lobby:A(`lobby`),pastGames:A(`past-games`),study:A(`take-part`),play:A(`play`),gameButton:(e,t)=>A(`game-button`,{label:e,game:t}),backTo:e=>A(`back-to`,{game:e}),options:A(`options`),theGame:A(`the-game`),whoPlays:A(`who-plays`),ballots:A(`ballots`),ballotsHelp:A(`ballots-help`),noBallots:A(`ballots-none`),levelBallots:A(`ballots-level`),listedBallots:A(`ballots-list`),screenUnfetched:A(`screen-unfetched`),reload:A(`reload`),fineTuning:A(`fine-tuning`),seat:(e,...t)=>[A(`seat`,{seat:e}),...t].filter(Boolean).join(` · `),playedBy:A(`played-by`),person:A(`person`),openSeat:A(`open-seat`),access:A(`access`),accesses:{screen:A(`access-screen`),private:A(`access-private`),public:A(`access-public`)},accessHelp:{screen:A(`access-screen-help`),private:A(`access-private-help`),public:A(`access-public-help`)},clock:A(`clock`),noClock:A(`no-clock`),timeControl:({start_ms:e,increment_ms:t})=>A(`time-control`,{minutes:e/6e4,seconds:t/1e3}),name:A(`name`),yourName:A(`your-name`),you:A(`you`),player:e=>A(`numbered-player`,{seat:e}),thinkingTime:A(`thinking-time`),seconds:e=>A(`seconds`,{seconds:e/1e3}),pace:A(`pace`),paces:{relaxed:A(`pace-relaxed`),normal:A(`pace-normal`),brisk:A(`pace-brisk`),instant:A(`pace-instant`)},position:A(`position`),start:A(`start`),openTable:A(`open-table`),allGames:A(`all-games`),goneTitle:A(`gone-title`),goneWhy:A(`gone-why`),offers:{undo:A(`offer-undo`),hint:A(`offer-hint`),stop:A(`offer-stop`),resign:A(`offer-resign`),pause:A(`offer-pause`),resume:A(`offer-resume`),hurry:A(`offer-hurry`),rematch:A(`offer-rematch`)},nextMatch:A(`next-match`),count:A(`count`),accept:A(`accept`),decisionOf:e=>A(`decision-of`,{name:e}),confirmResign:(e,t)=>({title:A(`resign-title`,{name:e}),warning:A(`resign-warning`,{sides:t}),yes:A(`resign-yes`)}),confirmDraw:(e,t)=>({title:A(`draw-title`,{name:e}),warning:A(`draw-warning`,{other:t}),yes:A(`draw-yes`)}),confirmCount:(e,t)=>({title:A(`count-title`),warning:A(`count-warning`,{forecast:e,others:rs(t),people:t.length}),yes:t.length>0?A(`count-agree`):A(`count-offer`)}),stopOffers:{made:(e,t)=>A(`stop-made`,{...is(e),stop:t}),pending:(e,t)=>A(`stop-pending`,{...is(e),stop:t}),early:(e,t)=>A(`stop-early`,{...is(e),stop:t}),declined:(e,t)=>A(`stop-declined`,{...is(e),stop:t})},stop:e=>A(e?`stop-count`:`stop-draw`),wouldWin:(e,t)=>e===null?A(`would-win-you`,{lead:t??0}):A(`would-win`,{name:e,lead:t??0}),wouldDraw:A(`would-draw`),keepPlaying:A(`keep-playing`),history:A(`history`),clockOf:e=>A(`clock-of`,{name:e}),away:A(`away`),stoodIn:A(`stood-in`),member:(e,t)=>t?A(`with-stand-in`,{name:e}):e,tally:(e,t)=>A(`tally`,{wins:e.map(([e,t])=>`${e} ${t}`).join(` · `),draws:t}),progress:(e,t)=>e<t?A(`progress`,{done:e,goal:t}):A(`progress-done`,{done:e}),team:rs,yourTurn:A(`your-turn`),toPlay:e=>A(`to-play`,{name:e}),thinking:e=>A(`thinking`,{name:e}),paused:A(`paused`),seekingHint:A(`seeking-hint`),passTo:e=>A(`pass-to`,{name:e}),reveal:A(`reveal`),revealWhen:A(`reveal-when`),youWin:A(`you-win`),wins:(e,t)=>A(`wins`,{team:e,size:t}),draw:A(`draw`),reasons:{board:A(`reason-board`),resignation:A(`reason-resignation`),time:A(`reason-time`),agreement:A(`reason-agreement`),forfeit:A(`reason-forfeit`)},resigned:e=>A(`resigned`,{name:e}),first:A(`first`),previous:A(`previous`),next:A(`next`),last:A(`last`),ply:A(`ply`),plyOf:(e,t)=>`${e} / ${t}`,zoomIn:A(`zoom-in`),zoomOut:A(`zoom-out`),zoomFit:A(`zoom-fit`)},as=e=>e.charAt(0).toUpperCase()+e.slice(1),os=e=>e.normalize(`NFD`).replace(/\p{M}/gu,``).replaceAll(` `,`-`).toLowerCase(),ss={title:e=>[`game-${os(e)}`],summary:e=>[`game-${os(e)}-summary`],option:e=>[`option-${e}`],optionAbout:(e,t)=>[`option-${e}-${t}-about`,`option-${t}-about`],choice:(e,t)=>[`choice-${e}-${t}`,`choice-${t}`],player:e=>[`player-${e}`],playerAbout:(e,t)=>[`player-${e}-${t}-about`,`player-${t}-about`]};function cs({code:e,arguments:t},n){let r={};for(let[e,i]of Object.entries(t))r[e]=typeof i==`string`?i:cs(i,n);return n(`error-${e}`,r)??e}var ls=`A bot of this server's own`,us=e=>e.map(e=>k(e)).find(Boolean),ds={language:A(`language`),error:e=>as(cs(e,k)),title:e=>us(ss.title(e))??e,summary:(e,t)=>us(ss.summary(e))??t,option:e=>us(ss.option(e))??as(e.replaceAll(`-`,` `)),optionAbout:(e,t,n)=>us(ss.optionAbout(e,t))??n,choice:(e,t)=>us(ss.choice(e,t))??(/^\d+\.\d+$/.test(t)?ts(+t):as(t)),player:e=>us(ss.player(e))??as(e),playerAbout:(e,t,n)=>n===ls?A(`own-bot`):us(ss.playerAbout(e,t))??n},[fs,ps]=[{colour:`white`},{colour:`black`}],ms={title:A(`analysis-title`),game:A(`analysis-game`),fromTheStart:A(`analysis-from-the-start`),setUp:A(`analysis-set-up`),paste:A(`analysis-paste`),open:A(`analysis-open`),openFile:A(`analysis-open-file`),reading:A(`analysis-reading`),unreadable:A(`analysis-unreadable`),tooLarge:e=>A(`analysis-too-large`,{megabytes:e}),refused:ds.error,found:(e,t)=>A(`analysis-found`,{found:String(e),all:String(t)}),player:A(`analysis-player`),event:A(`analysis-event`),versus:(e,t)=>A(`past-versus`,{one:e,other:t}),won:e=>A(`analysis-won`,{name:e}),plies:e=>A(`analysis-plies`,{count:e}),openGame:e=>A(`analysis-open-game`,{number:String(e)}),more:A(`analysis-more`),recent:A(`analysis-recent`),removeTitle:A(`analysis-remove-title`),removeWarning:A(`analysis-remove-warning`),pieces:A(`analysis-pieces`),clear:A(`analysis-clear`),toMove:A(`analysis-to-move`),editHelp:A(`analysis-edit-help`),white:A(`analysis-white`),black:A(`analysis-black`),draughtsmen:{w:as(A(`draughts-man`,fs)),W:as(A(`draughts-king`,fs)),b:as(A(`draughts-man`,ps)),B:as(A(`draughts-king`,ps))},analyse:A(`analysis-analyse`),engine:A(`analysis-engine`),depth:e=>A(`analysis-depth`,{depth:e}),deeper:A(`analysis-deeper`),stop:A(`analysis-stop`),speed:e=>A(`analysis-speed`,{nodes:ts(e,{notation:`compact`,maximumSignificantDigits:2})}),fromTables:A(`analysis-from-tables`),engineSettings:A(`analysis-engine-settings`),endless:A(`analysis-endless`),lines:A(`analysis-lines`),allLines:A(`analysis-all-lines`),threads:A(`analysis-threads`),hash:A(`analysis-hash`),megabytes:e=>ts(e,{style:`unit`,unit:`megabyte`}),bestLines:A(`analysis-best-lines`),percent:ns,proven:e=>[A(`analysis-loses`),A(`analysis-draws`),A(`analysis-wins`)][2*e]??``,often:e=>A(`analysis-often`,{share:ns(e)}),annotate:A(`analysis-annotate`),comment:A(`analysis-comment`),glyph:e=>A(`analysis-glyph-${e}`),draw:A(`analysis-draw`),drawHelp:A(`analysis-draw-help`),erase:A(`analysis-erase`),numbered:A(`analysis-numbered`),moves:A(`analysis-moves`),noMoves:A(`analysis-no-moves`),playOn:A(`analysis-play-on`),edit:A(`analysis-edit`),promoteToMain:A(`analysis-make-main`),deleteNode:A(`analysis-prune`),undoDelete:A(`analysis-undo-prune`),noStorage:A(`analysis-no-storage`),unstored:A(`analysis-unstored`),share:A(`analysis-share`),shareHelp:A(`analysis-share-help`),lossy:e=>A(`analysis-lossy`,{formats:e.join(`, `).toUpperCase()}),leftEnding:A(`analysis-left-ending`)},hs=Symbol.for(`pv`),gs=0;function M(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:hs,__v:--gs,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}var _s=1e4,ec={current:null};function tc(){return M(`div`,{ref:ec,class:`unseen`,"aria-live":`polite`})}function nc(e){if(!ec.current)return;let t=ec.current.appendChild(document.createElement(`p`));t.textContent=e,setTimeout(()=>t.remove(),_s)}function rc(e,t){dt(()=>{if(!e)return;let t=setTimeout(()=>nc(e));return()=>clearTimeout(t)},[e,t])}function ic({table:e,text:t,...n}){return rc(t,e.moves.length),M(`p`,{role:`status`,"aria-live":`off`,...n,children:t})}function N(e,t){return[e,...Object.keys(t).filter(e=>t[e])].join(` `)}var ac={arrow:`M5 19 19 5M10 5h9v9`,away:`M12 19h.01M8 15a6 6 0 0 1 8 0M4 10.5a12 12 0 0 1 16 0M5 4l14 16`,back:`M14.5 5.5 8 12l6.5 6.5`,bot:`M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3ZM12 8V4M9 12.5v2M15 12.5v2`,chart:`M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3`,check:`m5 12.5 4.5 4.5L19 7.5`,clock:`M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12l3 2`,close:`M6 6l12 12M18 6 6 18`,copy:`M9 9h11v11H9ZM5 15H4V4h11v1`,download:`M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14`,equal:`M6 9h12M6 15h12`,eye:`M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0`,first:`M6 5.5v13M17.5 5.5 11 12l6.5 6.5`,fit:`M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5`,flip:`M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM5 20 19 4`,ground:`M12 4v9M4 13h16M7.5 17h9M10.5 21h3`,hint:`M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4`,hurry:`M5 5.5 11.5 12 5 18.5M12.5 5.5 19 12l-6.5 6.5`,last:`M18 5.5v13M6.5 5.5 13 12l-6.5 6.5`,loop:`M8 4.5h8l5 7.5-5 7.5H8L3 12ZM8 13l4-4M12 15l4-4`,minus:`M5 12h14`,next:`M9.5 5.5 16 12l-6.5 6.5`,options:`M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0`,pause:`M8 5v14M16 5v14`,pen:`m4 20 1-5L16 4l4 4L9 19ZM14 6l4 4`,people:`M5.5 8.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 19.5c1-6 12-6 13 0M16 5.2a3.5 3.5 0 0 1 0 6.6M18 15.3c2 .7 3.2 2.1 3.5 4.2`,person:`M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c1-6.5 14-6.5 15 0`,plus:`M5 12h14M12 5v14`,puzzle:`M4 8h4a3 3 0 1 1 5 0h4v4a3 3 0 1 1 0 5v4H4Z`,rematch:`M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5`,remove:`M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5`,resign:`M6 21V4c5-3 8 3 13 0v9c-5 3-8-3-13 0`,resume:`M7 4.5v15L19 12Z`,rules:`M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13`,send:`M4 4.5 21 12 4 19.5 7 12ZM7 12h6`,settings:`M10.2 3h3.6l.5 2.6 2.1 1.2 2.5-.9 1.8 3.2-2 1.7v2.4l2 1.7-1.8 3.2-2.5-.9-2.1 1.2-.5 2.6h-3.6l-.5-2.6-2.1-1.2-2.5.9-1.8-3.2 2-1.7v-2.4l-2-1.7 1.8-3.2 2.5.9 2.1-1.2ZM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0`,stop:`M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M9 10h6M9 14h6`,trophy:`M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8`,turn:`M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4`,undo:`M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3`};function oc({name:e}){return M(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:M(`path`,{d:ac[e]})})}function sc({icon:e,label:t,variant:n,off:r=!1,onClick:i}){return M(`button`,{class:`button ${n??``}`,autofocus:n===`primary`,"aria-label":t,title:t,"aria-disabled":r,onClick:r?void 0:i,children:M(oc,{name:e})})}var cc=1.5;function lc({camera:e}){return M(`div`,{class:`zoom-buttons`,children:[{icon:`minus`,label:j.zoomOut,on:e.canZoomOut,run:()=>e.zoom(1/cc)},{icon:`plus`,label:j.zoomIn,on:e.canZoomIn,run:()=>e.zoom(cc)},{icon:`fit`,label:j.zoomFit,on:e.canZoomOut,run:e.fit}].map(({icon:e,label:t,on:n,run:r})=>M(sc,{icon:e,label:t,variant:`bare`,off:!n,onClick:r},e))})}var uc=8,dc=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),fc=(e,t)=>({x:(e.x+t.x)/2,y:(e.y+t.y)/2}),pc=class{pointers=new Map;tapping=!1;press(e,t){this.pointers.set(e,t),this.tapping=this.pointers.size===1}move(e,t){let n=this.pointers.get(e);if(!n||this.tapping&&dc(n,t)<uc)return null;this.tapping=!1,this.pointers.set(e,t);let r=[...this.pointers].find(([t])=>t!==e)?.[1];if(!r)return{from:n,to:t,factor:1};let i=dc(t,r)/Math.max(1,dc(n,r));return{from:fc(n,r),to:fc(t,r),factor:i}}release(e){let t=this.pointers.get(e);return this.pointers.delete(e),t&&this.tapping?t:null}},mc=.002,hc=32;function gc(e){let{left:t,top:n}=e.currentTarget.getBoundingClientRect();return{x:e.clientX-t,y:e.clientY-n}}function _c(e){let{camera:t,label:n,keysHelp:r,onKeyDown:i,onTap:a,onHover:o,children:s}=e,[c]=D(()=>new pc),{x:l,y:u,width:d,height:f}=t.visible;return M(`div`,{ref:t.ref,class:`viewport`,role:`application`,"aria-label":r,tabIndex:0,"data-play":!0,onKeyDown:i,onPointerDown:e=>{e.button===0&&(e.currentTarget.setPointerCapture(e.pointerId),c.press(e.pointerId,gc(e)))},onPointerMove:e=>{let n=c.move(e.pointerId,gc(e));n&&t.drag(n.from,n.to,n.factor),e.pointerType===`mouse`&&o(n?null:gc(e))},onPointerUp:e=>{let t=c.release(e.pointerId);t&&a(t,e.pointerType!==`mouse`)},onPointerCancel:e=>c.release(e.pointerId),onPointerLeave:()=>o(null),onWheel:e=>{e.preventDefault();let n=e.deltaY*(e.deltaMode===0?1:hc);t.zoom(Math.exp(-n*mc),gc(e))},children:M(`svg`,{role:`img`,"aria-label":n,viewBox:`${l} ${u} ${d} ${f}`,children:s})})}var el={drawings:[],from:null,draw:null,isNumbered:!1},tl=ge(el),nl=.44;function rl({from:e,to:t}){let[n,r]=[t.x-e.x,t.y-e.y],[i,a]=[Math.hypot(n,r),Math.atan2(r,n)*180/Math.PI],o=`translate(${e.x} ${e.y}) rotate(${a})`;return i===0?M(`circle`,{r:nl,transform:o}):M(`path`,{d:`M0-.07H${i-.4}v-.17l.4.24-.4.24v-.17H0z`,transform:o})}function il({centreOf:e}){let{drawings:t,from:n}=ht(tl),r=n===null?[]:[{from:n,to:n,colour:`begun`}];return[...t,...r].map(({colour:t,...n},r)=>{let[i,a]=[e(n.from),e(n.to)];return i&&a&&M(`g`,{class:`drawing`,"data-colour":t,children:M(rl,{from:i,to:a})},r)})}var al={lines:[]},ol=ge(al),P=1.2,sl=({width:e,height:t})=>({width:e-1+2*P,height:t-1+2*P});function F(e){let[t=0,n=0]=e.split(`,`).map(Number);return{x:t,y:n}}var cl=({x:e,y:t})=>`${e},${t}`,ll=({width:e,height:t},{x:n,y:r})=>n>=0&&r>=0&&n<e&&r<t,ul=ge(0),dl=(e,{x:t,y:n})=>({x:t,y:e===0?n:e-n});function fl(){let e=ht(ul);return t=>dl(e,t)}function I(e){let{x:t,y:n}=fl()(F(e.move));return M(`g`,{class:e.class,"data-point":e.move,transform:`translate(${t},${n})`,children:e.children})}var pl=e=>/^\d+,\d+/.exec(e??``)?.[0];function ml({move:e,kind:t,text:n}){let r=pl(e);return r===void 0?null:M(I,{move:r,class:`advised ${t}`,children:[M(`circle`,{r:t===`then`?.3:.46}),M(`text`,{transform:`scale(0.01)`,children:n})]})}function hl(){let{lines:e,wrong:t}=ht(ol);return M(`g`,{"aria-hidden":`true`,children:[(e[0]?.moves.slice(1,5)??[]).map((e,t)=>M(ml,{move:e,kind:`then`,text:t+2},e)),e.map(({moves:e,value:t},n)=>M(ml,{move:e[0],kind:n===0?`best`:`other`,text:t===1?`★`:Math.min(99,Math.round(100*t))},n)),M(ml,{move:t,kind:`wrong`,text:`?`})]})}var gl={board:(e,t)=>A(`board-size`,{width:e,height:t}),keys:A(`board-keys`),confirm:e=>A(`board-confirm`,{point:e}),hint:e=>A(`board-hint`,{move:e})};function _l({move:e,size:t}){let{x:n,y:r}=fl()(F(e));return M(I,{move:e,class:`aim`,children:[M(`path`,{d:`M${-n-.5} 0h${t.width}M0 ${-r-.5}v${t.height}`}),M(`rect`,{x:-.55,y:-.55,width:1.1,height:1.1,rx:.2})]})}function eu({size:e,aim:t,hinted:n,children:r}){return M(_c,{camera:t.camera,label:gl.board(e.width,e.height),keysHelp:gl.keys,...t.handlers,children:M(`g`,{transform:`translate(${P} ${P})`,children:M(ul.Provider,{value:t.topRow,children:[r,M(hl,{}),M(il,{centreOf:e=>dl(t.topRow,F(e))}),n&&M(I,{move:n,class:`hinted-point`,children:M(`circle`,{r:.4})}),t.aimed&&M(_l,{move:t.aimed,size:e})]})})})}var tu=`ground`,L=e=>e.board;function nu(e){let[t=``,...n]=e.split(`/`);return{head:t,point:t.includes(`,`)?t:null,chains:n.map(e=>e.split(`;`))}}var ru=(e,t)=>[e,...t.map(e=>e.join(`;`))].join(`/`);function iu(e){let t=new Map;for(let{point:n,chains:r}of e.map(nu))n!==null&&!t.get(n)?.length&&t.set(n,r);return t}var au=e=>e.flatMap((e,t)=>Array.from(e).flatMap((e,n)=>e===`.`?[]:[{point:cl({x:n,y:t}),seat:Number(e)}])),ou=e=>au(e.dots).map(t=>({...t,captured:!cu(e,t.point,t.seat)})),su=({loose:e,seat:t})=>au(e).flatMap(e=>e.seat===t?[e.point]:[]);function cu({dots:e,holders:t},n,r){let{x:i,y:a}=F(n);return[e,t].every(e=>e[a]?.[i]===String(r))}function lu(e){let{margin:t,ending:n}=L(e);return e.seats.length===2&&(!e.result||n!==null)&&t!==0?Math.abs(t):null}var uu=e=>A(`dots-given-up`,{count:e}),du=e=>`${e<0?`−`:`+`} ${ts(Math.abs(e))}`,fu=e=>e===0?``:` ${du(e)}`,R={...gl,subtitle:({rules:e=``})=>k(`dots-rules-${e}`)??e,rules:{classic:A(`dots-classic`),russian:A(`dots-russian`),polish:A(`dots-polish`)},noMoves:{classic:A(`dots-no-moves-classic`),russian:A(`dots-no-moves-russian`),polish:A(`dots-no-moves-polish`)},positionHelp:A(`dots-position-help`),move:e=>k(`dots-move-${e}`)??as(e),pen:e=>A(`dots-pen-${e}`),komi:fu,score:e=>e.join(` : `),lead:e=>A(`dots-lead`,{lead:e}),canCapture:A(`dots-can-capture`),capture:A(`dots-capture`),redraw:A(`dots-redraw`),decline:A(`dots-decline`),howToRedraw:A(`dots-how-to-redraw`),back:A(`dots-back`),cancel:A(`dots-cancel`),previewGrounding:A(`dots-weigh-grounding`),ground:A(`dots-ground`),groundingCost:(e,t)=>{let n={dots:uu(e),margin:Math.abs(t)};return A(t===0?`dots-grounding-draws`:t>0?`dots-grounding-wins`:`dots-grounding-loses`,n)},hintGround:A(`dots-hint-ground`),grounded:(e,t)=>A(`dots-grounded`,{name:e,dots:uu(t)}),offered:(e,t)=>A(`dots-offered`,{offer:e,forecast:t}),full:A(`dots-full`),counted:A(`dots-counted`),rounded:e=>A(`dots-rounded`,{name:e}),finalCount:A(`dots-final-count`),sum:(e,t,n)=>A(`dots-sum`,{captured:e,free:t,komi:fu(n),total:e+t/2+n})};function pu({table:e,play:t,input:n}){let{draft:r}=n,i={label:R.cancel,icon:`close`,run:n.cancel},a={label:R.previewGrounding,icon:`ground`,run:n.previewGrounding},o=e.legal.includes(`ground`)?[a]:[];if(!r)return o;if(r.kind===`ground`)return[{...a,label:R.ground,primary:!0,run:()=>t(tu)},i];let{point:s,chains:c}=r,l={primary:!0,run:()=>t(ru(s,c))},u={...l,label:R.capture,icon:`loop`};if(r.kind===`redrawn`){let e=c.length===0;return[{...u,disabled:e},{label:R.back,icon:`undo`,run:n.stepBack,disabled:e},i]}return c.length===0?[{...l,label:R.confirm(s),icon:`check`},...o]:[u,{label:R.redraw,icon:`pen`,run:()=>n.redraw(s)},{label:R.decline,icon:`check`,run:()=>t(s)}]}function mu(e){return pu(e).map(({label:t,icon:n,run:r,primary:i=!1,disabled:a})=>M(`button`,{class:N(`button`,{primary:i}),disabled:a,onClick:()=>{r(),e.input.aim.camera.ref.current?.focus({preventScroll:!0})},children:[M(oc,{name:n}),t]},t))}var z=e=>k(`gomoku-colour-${e.toLowerCase()}`)??e,hu={swap2:`Swap2`,soosyrv8:`Soosyrv-8`,taraguchi10:`Taraguchi-10`},B={...gl,subtitle:({rules:e=``,edge:t,opening:n=``,"closed-overline":r})=>[r===`fails`?A(`gomoku-overline-fails`):k(`gomoku-rules-${e}`)??e,...t===`blocks`?[A(`gomoku-edge-blocks`)]:[],...n in hu?[hu[n]]:[]].join(` · `),blockedEnds:A(`gomoku-blocked-ends`),lay:e=>A(`gomoku-lay`,{stones:e}),pick:e=>A(`gomoku-pick`,{colour:z(e)}),opening:A(`option-opening`),duty:function(e,t){return e.kind===`lay`?e.zone===null?A(`gomoku-lay`,{stones:1}):A(`gomoku-zone`,{side:e.zone}):A(`gomoku-duty-${e.kind}`,{left:t})},offers:e=>A(`gomoku-offers`,{count:e}),offer:e=>A(`gomoku-offer`,{point:e}),pass:A(`gomoku-pass`),passed:A(`gomoku-passed`),did:(e,t)=>A(`gomoku-did`,{name:e,what:t}),choose:e=>e?A(`gomoku-choose`,{colour:z(e)}):A(`gomoku-add-two`),chose:(e,t)=>t?A(`gomoku-chose`,{name:e,colour:z(t)}):A(`gomoku-chose-two`,{name:e}),forbidden:e=>A(`gomoku-forbidden`,{point:e}),failed:e=>A(`gomoku-failed-${e}`),laysThree:A(`gomoku-lays-three`),picksColour:A(`gomoku-picks-colour`),noMoves:A(`gomoku-no-moves`),positionHelp:A(`gomoku-position-help`)},V={newGame:A(`announce-new-game`),backTo:e=>A(`announce-back-to`,{move:e}),backToStart:A(`announce-back-to-start`),played:(e,t)=>A(`announce-played`,{name:e,move:t}),empty:e=>A(`announce-empty`,{point:e}),placed:(e,t,n)=>A(`announce-placed`,{name:e,colour:z(t),point:n}),stone:(e,t)=>A(`announce-stone`,{point:e,colour:z(t)}),moved:(e,t,n)=>A(`announce-moved`,{name:e,from:t,to:n}),jumped:(e,t,n,r)=>A(`announce-jumped`,{name:e,from:t,to:n,squares:r}),crowned:e=>A(`announce-crowned`,{square:e}),captured:(e,t)=>A(`announce-captured`,{name:e,score:t}),dot:(e,t)=>A(`announce-dot`,{point:e,name:t}),capturedDot:(e,t)=>A(`announce-captured-dot`,{point:e,name:t}),inBase:(e,t)=>A(`announce-in-base`,{point:e,name:t}),chainAt:e=>A(`announce-chain-at`,{point:e}),chainClosed:A(`announce-chain-closed`),vira:e=>A(`announce-vira`,{card:e}),dealt:e=>A(`announce-dealt`,{cards:e})},H=(e,t)=>e.seats[t-1]?.name??``,gu=(e,t)=>e.seats[t-1]?.side??t,_u=(e,t)=>e.seats.filter(e=>e.side===t),ed=({moves:e,seats:t},n)=>e.some(({seat:e,stand_in:r})=>r&&t[(e??0)-1]===n);function td(e,t,n=e=>e.name){let r=_u(e,t).sort((e,t)=>Number(t.yours)-Number(e.yours));return j.team(r.map(n))}var nd=e=>e.seats.filter(({yours:e})=>e),rd=e=>[...new Set(e.seats.map(({side:e})=>e))];function id(e){let[t,n]=nd(e);return t&&!n?t.side:null}var ad=({room:e,seats:t})=>e?.proposal?.declined_by===null&&e.proposal.awaited.some(e=>t[e-1]?.yours);function od(e){if(e.result)return``;if(e.paused)return j.paused;if(e.hinting)return j.seekingHint;if(e.stop){let t=e.seats.flatMap(({name:e,player:t})=>t===null?[]:[e]);return j.stopOffers[e.stop](t,j.stop(e.count!==null))}let t=e.seats[(e.viewer??0)-1]?.yours&&id(e)!==null;if(e.legal.length>0&&t)return j.yourTurn;let n=e.turn.find(t=>t===e.viewer)??e.turn[0];if(n===void 0)return``;let r=e.seats[n-1];return(r?.player||r?.thinking?j.thinking:j.toPlay)(H(e,n))}function sd(e,t){let n=e.count?.winner??null;return n===null?j.wouldDraw:j.wouldWin(n===id(e)?null:td(e,n),t)}function cd(e,{winner:t}){if(t===null)return j.draw;let n=nd(e).some(t=>ed(e,t));if(t===id(e)&&!n)return j.youWin;let r=td(e,t,t=>j.member(t.name,ed(e,t)));return j.wins(r,_u(e,t).length)}var ld=(e,{reason:t})=>e.resigned===null?j.reasons[t]:j.resigned(H(e,e.resigned));function ud(e){let t=t=>_u(e,t)[0]?.wins??0;return j.tally(rd(e).map(n=>[td(e,n),t(n)]),e.draws)}var dd=e=>e.length>1&&e[0]===e.at(-1),fd=e=>e.find(e=>!dd(e))??[];function pd(e,t){let n=fd(e);if(t===n.at(-1))return md(e);let r=n.indexOf(t),i=r>0||r===0&&n.length<3;return[...e.filter(dd),i?n.slice(0,r+1):[...n,t]]}function md(e){let t=e.at(-1)?.slice(0,-1)??[];return[...e.slice(0,-1),...t.length>0?[t]:[]]}var hd=e=>e.replace(`,`,`, `),gd=(e,t)=>{let{bases:n,score:r}=L(e),{seat:i,move:a=``}=e.moves[t]??{},{point:o}=nu(a);if(!i||o===null)return[];let s={text:V.played(H(e,i),hd(o)),sound:`dot`},c=n.find(e=>e.ply===t+1);return c?[s,{text:V.captured(H(e,c.seat),R.score(r)),sound:`capture`}]:[s]};function _d(e,t){let{dots:n,holders:r}=L(e),{x:i,y:a}=F(t),[o,s]=[n,r].map(e=>Number(e[a]?.[i])),c=hd(t);return o?(o===s?V.dot:V.capturedDot)(c,H(e,o)):s?V.inBase(c,H(e,s)):V.empty(c)}var ef=[`M-.25 0a.25.25 0 1 0 .5 0 .25.25 0 1 0-.5 0`,`M0-.31.31 0 0 .31-.31 0Z`,`M0-.31.3.22H-.3Z`,`M-.23-.23.23.23M.23-.23-.23.23`];function tf({seat:e}){return M(`path`,{class:`nib`,"data-pen":e,d:ef[e-1]})}function nf({seat:e}){return M(`svg`,{class:`dot-icon`,viewBox:`-0.4 -0.4 0.8 0.8`,"aria-hidden":`true`,children:M(tf,{seat:e})})}var rf=[45,-45,90,0];function af({seat:e,chain:t,class:n}){let r=gt(),i=t.join(` `);return M(`g`,{class:`loop ${n}`,"data-pen":e,children:[M(`pattern`,{id:r,width:.236,height:1,patternUnits:`userSpaceOnUse`,patternTransform:`rotate(${rf[e-1]??0})`,children:M(`rect`,{width:.05,height:1})}),M(`polygon`,{class:`shading`,points:i,fill:`url(#${r})`}),M(`polygon`,{class:`outline`,points:i})]})}function of({seat:e,draft:t}){let n=t.kind===`dot`,r=n?t.chains:t.chains.filter(dd),i=n?[]:fd(t.chains);return M(`g`,{"data-pen":e,children:[r.map((t,n)=>M(af,{seat:e,chain:t,class:`drafted`},n)),M(`polyline`,{class:`trace`,points:i.join(` `)}),[...new Set([...i.slice(0,1),...i.slice(-1)])].map(e=>M(I,{move:e,class:`trace-end`,children:M(`circle`,{r:.42})},e)),M(I,{move:t.point,class:n?`ghost`:`placed`,children:M(tf,{seat:e})})]})}function sf({table:e,input:t}){let{count:n,grounding:r,ending:i}=L(e),{draft:a,hovered:o,seat:s}=t,c=i===`agreed`||e.stop===`made`?n?.pools:[],l=(i===`grounded`||a?.kind===`ground`)&&r?su(r):[];return M(b,{children:[c?.map(({seat:e,chain:t},n)=>M(af,{seat:e,chain:t,class:`pool`},n)),l.map(e=>M(I,{move:e,class:`loose`,children:M(`circle`,{r:.52})},e)),a&&a.kind!==`ground`&&M(of,{seat:s,draft:a}),!a&&o!==null&&M(I,{move:o,class:`ghost`,children:M(tf,{seat:s})})]})}function cf(e,t){let n=Object.entries(t).map(e=>e.join(`=`));return n.length>0?`${e}:${n.join(`,`)}`:e}function lf(e){let[t=``,...n]=e.split(/[:,]/);return{name:t,options:Object.fromEntries(n.map(e=>e.split(`=`)))}}var uf=({name:e,game:t})=>cf(e,lf(t).options),df=ge(!0),ff=ge(!1);function pf(e){let t=ht(df),n=mt(()=>performance.now(),[e]),r=mt(()=>t?null:performance.now(),[t]),[,i]=D({}),a=e.running?Math.max(0,(r??performance.now())-n):0,o=Math.max(0,e.ms-a);return dt(()=>{if(!e.running||!t||o===0)return;let n=setTimeout(()=>i({}),o%1e3+1);return()=>clearTimeout(n)}),Math.ceil(o/1e3)}var mf=20;function hf({left:e,label:t}){let n=pf(e),r=ht(df);return M(`span`,{class:N(`clock`,{running:e.running&&r,frozen:!r,low:n<=mf}),role:`timer`,"aria-label":t,children:[Math.floor(n/60),`:`,String(n%60).padStart(2,`0`)]})}function gf({icon:e,label:t}){return M(`small`,{role:`img`,"aria-label":t,title:t,children:M(oc,{name:e})})}function _f({table:e,seat:t,children:n}){let r=e.seats[t-1];if(!r)return null;let{name:i,player:a,thinking:o,side:s,presence:c,clock:l}=r,u=!e.result&&e.turn.includes(t);return M(`div`,{class:N(`nameplate`,{due:u,thinking:o}),"data-side":s,"aria-current":u,children:[n,M(`b`,{children:i}),a!==null&&M(`small`,{title:a,children:[M(oc,{name:`bot`}),M(`span`,{children:ds.player(lf(a).name).toLowerCase()})]}),c.type===`away`&&M(gf,{icon:`away`,label:j.away}),c.type===`stood-in`&&M(gf,{icon:`bot`,label:j.stoodIn}),l&&M(hf,{left:l,label:j.clockOf(i)})]})}function ep({table:e,badge:t}){return M(`div`,{class:`rivals`,"data-seats":e.seats.length,children:e.seats.map((n,r)=>M(_f,{table:e,seat:r+1,children:t(r+1)},r))})}var tp=2,np=(e,t)=>t===tp?L(e).komi:0;function rp({table:e}){let{score:t}=L(e);return M(ep,{table:e,badge:n=>M(b,{children:[M(nf,{seat:n}),M(`span`,{class:`captures`,"data-pen":n,children:[M(`strong`,{children:t[n-1]},t[n-1]),R.komi(np(e,n))]})]})})}function ip({table:e}){let{count:t}=L(e);return M(`ul`,{class:`final-count`,"aria-label":R.finalCount,children:t?.dots.map((n,r)=>M(`li`,{children:[M(nf,{seat:r+1}),M(`b`,{children:H(e,r+1)}),R.sum(n,t.free[r]??0,np(e,r+1))]},r))})}var U=e=>Array.from({length:e},(e,t)=>t);function ap({size:e,columnLabel:t,rowLabel:n,children:r}){let i=fl(),a=(e,t)=>({x:10*e,y:10*i({x:e,y:t}).y});return M(b,{children:[M(`rect`,{class:`sheet`,x:-P,y:-P,rx:.25,...sl(e)}),r,M(`g`,{class:`coordinates`,transform:`scale(0.1)`,children:[U(e.width).map(e=>M(`text`,{...a(e,-.84),children:t(e)},e)),U(e.height).map(e=>M(`text`,{...a(-.84,e),children:n(e)},e))]})]})}function op({width:e,height:t}){let n=U(e).map(e=>`M${e} -0.5v${t}`),r=U(t).map(t=>`M-0.5 ${t}h${e}`);return M(b,{children:[M(`path`,{class:`ruling`,d:[...n,...r].join(``)}),M(`path`,{class:`margin-line`,d:`M0 0H${e-1}V${t-1}H0Z`})]})}function sp({board:e}){let{width:t,height:n,bases:r,last:i}=e;return M(b,{children:[M(ap,{size:e,columnLabel:String,rowLabel:String,children:M(op,{width:t,height:n})}),r.map(({seat:e,chain:t,covered:n},r)=>M(af,{seat:e,chain:t,class:N(`base`,{covered:n})},r)),i!==null&&M(I,{move:i,class:`last-move`,children:M(`circle`,{class:`last`,r:.55})}),ou(e).map(({point:e,seat:t,captured:n})=>M(I,{move:e,class:N(`dot`,{captured:n,latest:e===i}),children:M(tf,{seat:t})},e))]})}function cp(e){let{ending:t,grounding:n,count:r,margin:i,komi:a}=L(e);if(t===`grounded`&&n)return R.grounded(H(e,n.seat),su(n).length);if(t!==`agreed`)return t===`full`?R.full:``;if(!r)return R.counted;let{dots:o,free:s}=r,c=i+a-(o[0]-o[1])-(s[0]-s[1])/2;return c===0?R.counted:R.rounded(H(e,c<0?1:2))}function lp(e,t){let{grounding:n}=L(e);if(e.result)return cp(e);if(t?.kind===`ground`)return n?R.groundingCost(su(n).length,n.margin):``;if(t?.kind===`redrawn`)return R.howToRedraw;if(t&&t.chains.length>0)return R.canCapture;if(e.hint){let{point:t}=nu(e.hint);return t===null?R.hintGround:R.hint(t)}return e.stop!==`made`||e.hinting?od(e):R.offered(od(e),sd(e,lu(e)))}var up=(e,t,n)=>Math.min(Math.max(e,t),n),dp=72,fp=({view:e,world:t})=>Math.min(e.width/t.width,e.height/t.height),pp=e=>Math.max(1,dp/fp(e)),mp=(e,t)=>fp(t)*e.zoom;function hp(e,t){let n=mp(e,t),r=t.view.width/n,i=t.view.height/n;return{x:e.x-r/2,y:e.y-i/2,width:r,height:i}}function gp(e,t,n){let{x:r,y:i}=hp(e,t),a=mp(e,t);return{x:r+n.x/a,y:i+n.y/a}}function _p(e,t){let n=up(e.zoom,1,pp(t)),r=hp({...e,zoom:n},t),i=(e,t,n)=>t>=n?n/2:up(e,t/2,n-t/2);return{zoom:n,x:i(e.x,r.width,t.world.width),y:i(e.y,r.height,t.world.height)}}function em(e,t,n,r,i=1){let a=up(e.zoom*i,1,pp(t)),o=gp(e,t,n),s=gp({...e,zoom:a},t,r);return _p({zoom:a,x:e.x+o.x-s.x,y:e.y+o.y-s.y},t)}function tm(e,t,n){let{width:r,height:i}=hp(e,t);return Math.abs(n.x-e.x)<=(r-1)/2&&Math.abs(n.y-e.y)<=(i-1)/2?e:_p({...e,...n},t)}function nm(e){let t=pt(null),[n,r]=D(e),[i,a]=D({x:0,y:0,zoom:1});ft(()=>{let e=t.current;if(!e)return;let n=()=>{let{width:t,height:n}=e.getBoundingClientRect();t>0&&n>0&&r({width:t,height:n})},i=new ResizeObserver(n);return i.observe(e),n(),()=>i.disconnect()},[]);let o={view:n,world:e},s=_p(i,o),c={x:n.width/2,y:n.height/2},l=e=>a(t=>e(_p(t,o)));return{ref:t,visible:hp(s,o),cellPx:mp(s,o),canZoomIn:s.zoom<pp(o),canZoomOut:s.zoom>1,toWorld:e=>gp(s,o,e),drag:(e,t,n)=>l(r=>em(r,o,e,t,n)),zoom:(e,t=c)=>l(n=>em(n,o,t,t,e)),fit:()=>l(e=>({...e,zoom:1})),show:e=>l(t=>tm(t,o,e))}}var rm=36,im=16,am=30,om=5,sm={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function cm({table:e,size:t,countsUpwards:n,focus:r,describe:i,...a}){let{draw:o}=ht(tl),s=nm(sl(t)),[c,l]=D(null),[u,d]=D(null),f=e.legal.length>0||o!==null,p=n?t.height-1:0;function m(e,t){return o?.(e),o!==null||a.choose(e,t)}function h(e){let{x:t,y:n}=dl(p,e);s.show({x:t+P,y:n+P})}ft(()=>l(null),[e.moves.length]),dt(()=>{r!==null&&h(F(r))},[r]);function g(e){let{x:n,y:r}=s.toWorld(e),i=dl(p,{x:Math.round(n-P),y:Math.round(r-P)});return ll(t,i)?cl(i):null}function _(a,o=1){let s=c??r,{x:u,y:d}=s?F(s):{x:t.width>>1,y:t.height>>1},f={x:up(u+a.x*o,0,t.width-1),y:up(d+a.y*(n?-o:o),0,t.height-1)};l(cl(f)),nc(i(e,cl(f))),h(f)}return{camera:s,topRow:p,aimed:f?c:null,hovered:u,clear:()=>l(null),handlers:{onTap:function(e,t){let n=f?g(e):null,r=!t||s.cellPx>=rm?`sure`:`rough`;n!==null&&m(n,n===c?`confirmed`:r)||(l(n),t&&s.cellPx<im&&s.zoom(am/s.cellPx,e))},onKeyDown:function(e){let{key:t,altKey:n,ctrlKey:r,metaKey:i,shiftKey:a}=e;if(!f||n||r||i)return;let o=sm[t];if(o)_(o,a?om:1);else if(t===`Escape`)l(null);else if(t!==`Enter`&&t!==` `)return;else c===null?_({x:0,y:0}):m(c,`confirmed`);e.preventDefault()},onHover:e=>d(e&&g(e))}}}function lm({table:e,play:t}){let n=L(e),r=e.turn[0]??1,i=mt(()=>iu(e.legal),[e.legal]),[a,o]=D(null);ft(()=>o(null),[e.moves.length,e.result!==null]);function s(e){return a?.kind===`redrawn`?e===a.point||cu(n,e,r):i.has(e)}let c=e.hint===null?null:nu(e.hint).point,l=cm({table:e,size:n,focus:c??n.last,choose:function(e,n){if(a?.kind===`redrawn`)return s(e)&&o({...a,chains:pd(a.chains,e)}),!0;o(null);let r=i.get(e),c=a===null&&r?.length===0;return!r||n===`rough`||n===`sure`&&!c?!1:(t(ru(e,r)),!0)},describe:_d});function u(e){o(e),l.clear()}return{aim:l,seat:r,hinted:c,draft:a??function(){let e=l.aimed!==null&&i.get(l.aimed);return l.aimed!==null&&e?{kind:`dot`,point:l.aimed,chains:e}:null}(),hovered:l.hovered!==null&&s(l.hovered)?l.hovered:null,redraw:e=>u({kind:`redrawn`,point:e,chains:[]}),stepBack:()=>{a?.kind===`redrawn`&&o({...a,chains:md(a.chains)})},previewGrounding:()=>{u({kind:`ground`}),l.camera.fit()},cancel:()=>u(null)}}var um=[`...................`,`........O..........`,`.....XX..OO.X..O...`,`..O.XooXOxxO..X....`,`...O.XoXOxOX...XO..`,`..X.O.XO.O.X.O.....`,`......O.X.X........`,`...................`,`...................`],dm=e=>um.map(t=>t.replace(/\w/g,t=>String(e[t]))),fm=(e,t)=>({seat:e,chain:t.split(` `),ply:0,covered:!1}),pm={width:19,height:um.length,dots:dm({X:1,x:1,O:2,o:2}),holders:dm({X:1,x:2,O:2,o:1}),bases:[fm(1,`5,2 6,2 7,3 7,4 6,5 5,4 4,3`),fm(2,`9,2 10,2 11,3 10,4 9,5 8,4 8,3`)],last:`9,5`},mm=ge({draft:null,setDraft:()=>void 0});function hm(e){let{draft:t,setDraft:n}=ht(mm),r={...e,...t};return[r,e=>n({...r,...e})]}function gm({label:e,icon:t,variant:n,...r}){let i=[t&&M(oc,{name:t}),e];return{...r,class:n?`button ${n}`:`button`,children:i}}var _m=e=>M(`button`,{...gm(e)}),eh=e=>M(`a`,{...gm(e)});function th(e){let t=gt();return M(`div`,{class:`field`,children:[M(`label`,{for:t,children:e.label}),e.children(t),e.help&&M(`small`,{children:e.help})]})}function nh(e){let{label:t,help:n,onChange:r,...i}=e;return M(th,{label:t,help:n,children:e=>M(`input`,{id:e,type:`text`,autocomplete:`off`,spellcheck:!1,onInput:e=>r(e.currentTarget.value),...i})})}function rh(e){let{label:t,help:n,value:r,entries:i,onChange:a}=e;return M(th,{label:t,help:n,children:e=>M(`select`,{id:e,value:i.find(([e])=>e===r)?.[1],onChange:e=>{let t=i[e.currentTarget.selectedIndex];t&&a(t[0])},children:i.map(([,e])=>M(`option`,{children:e},e))})})}function ih(e){let{label:t,help:n,value:r,entries:i,required:a,onChange:o,children:s}=e,c=gt();return M(`fieldset`,{class:`field`,children:[M(`legend`,{children:t}),M(`div`,{class:`chips`,children:[i.map(([e,t])=>M(`label`,{class:`chip`,children:[M(`input`,{type:`radio`,name:c,required:a,checked:e===r,onChange:()=>o(e)}),t]},t)),s]}),n&&M(`small`,{children:n})]})}function ah({label:e,value:t,onChange:n}){return M(`label`,{class:`switch`,children:[M(`input`,{type:`checkbox`,role:`switch`,checked:t,onChange:()=>n(!t)}),e]})}function oh({brushes:e,brush:t,onBrush:n,movers:r,mover:i,onMover:a,onClear:o}){return M(`div`,{class:`palette`,children:[M(`div`,{class:`buttons`,role:`group`,"aria-label":ms.pieces,children:[e.map(({mark:e,label:r,icon:i})=>M(`button`,{class:`button`,"aria-label":r,title:r,"aria-pressed":e===t,onClick:()=>n(e),children:i},e)),M(_m,{label:ms.clear,onClick:o})]}),M(ih,{label:ms.toMove,help:ms.editHelp,value:i,entries:r.map((e,t)=>[t,e]),onChange:a})]})}var sh=(e,t,n)=>e.slice(0,t)+(e[t]===n?`.`:n)+e.slice(t+1);function ch(e){let{table:t,onChange:n,skin:r,countsUpwards:i,brushes:a,name:o,draw:s,write:c}=e,[{rows:l,mover:u},d]=hm({rows:e.rows,mover:e.mover}),[f,p]=D(a[0]?.mark??`.`),m={width:l[0]?.length??0,height:l.length},h=cm({table:{...t,legal:[`.`]},size:m,countsUpwards:i,focus:null,describe:(e,t)=>{let{x:n,y:r}=F(t),i=a.find(({mark:e})=>e===l[r]?.[n])?.label;return i===void 0?V.empty(o(t)):V.stone(o(t),i)},choose:(e,t)=>{if(t===`rough`)return!1;let{x:n,y:r}=F(e);return d({rows:l.map((e,t)=>t===r?sh(e,n,f):e)}),!0}});return dt(()=>n(c(l,u)),[l,u]),M(b,{children:[M(`div`,{class:`grid-game editor ${r}`,children:[M(eu,{size:m,aim:h,hinted:null,children:s(l)}),M(`div`,{class:`board-bar`,children:[M(`span`,{}),M(lc,{camera:h.camera})]})]}),M(oh,{brushes:a,brush:f,mover:u,movers:a.map(({label:e})=>e),onBrush:p,onMover:e=>d({mover:e}),onClear:()=>d({rows:l.map(e=>`.`.repeat(e.length))})})]})}var lh=`abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ`,uh=({x:e,y:t})=>lh.charAt(e)+lh.charAt(t),dh=(e,t)=>t.length>0?e+t.map(e=>`[${e}]`).join(``):``,fh=[{dots:`AB`,turn:`B`},{dots:`AW`,turn:`W`},{dots:`AT`,turn:`3`},{dots:`AF`,turn:`4`}];function ph(e,t,n){let r=t=>e.flatMap((e,n)=>Array.from(e).flatMap((e,r)=>e===t?[uh({x:r,y:n})]:[])),i=n.map(({chain:e})=>e.map(F).map(uh).join(``));return`${fh.map((e,t)=>dh(e.dots,r(String(t+1)))).join(``)}${dh(`AC`,i)}PL[${fh[t]?.turn??`B`}]`}var mh={Board:function({table:e,play:t}){let n=L(e),r=lm({table:e,play:t}),{draft:i}=r;rc(i?.kind===`redrawn`?function(e){let t=e.at(-1)??[],n=t.at(-1);return n===void 0?null:dd(t)?V.chainClosed:V.chainAt(hd(n))}(i.chains):null);let a=mt(()=>M(sp,{board:n}),[n]);return M(`div`,{class:N(`grid-game paper dots-game`,{pointing:r.hovered!==null}),onKeyDown:({key:e})=>e===`Escape`&&r.cancel(),children:[M(rp,{table:e}),M(eu,{size:n,aim:r.aim,hinted:r.hinted,children:[a,M(sf,{table:e,input:r})]}),M(`div`,{class:`board-bar`,children:[M(ic,{table:e,text:lp(e,i)}),M(lc,{camera:r.aim.camera}),M(`div`,{class:`actions`,children:[n.ending===`agreed`&&n.count&&M(ip,{table:e}),M(mu,{table:e,play:t,input:r})]})]})]})},Cover:function({name:e}){let t=e===`kropki`;return M(`svg`,{class:`paper`,viewBox:t?`5.2 0.3 8 6.4`:`3 1 12.6 5`,preserveAspectRatio:`xMidYMid slice`,children:M(`g`,{transform:`rotate(${t?4:-3} 9 3.5)`,children:M(sp,{board:pm})})})},Editor:function(e){let{table:t}=e,n=L(t),r=e=>n.bases.filter(({seat:t,chain:n})=>n.every(n=>cu({dots:e,holders:e},n,t))),i=e=>({mark:String(e),label:H(t,e),icon:M(nf,{seat:e})});return M(ch,{...e,skin:`paper dots-game`,rows:n.dots,brushes:t.seats.map((e,t)=>i(t+1)),mover:(t.turn[0]??1)-1,draw:e=>M(sp,{board:{...n,dots:e,holders:e,bases:r(e),last:null}}),name:String,write:(e,t)=>ph(e,t,r(e))})},Move:function({move:e}){let{head:t,point:n,chains:r}=nu(e);return M(b,{children:R.move(t)+(r.length>0&&n!==null?`×`:``)})},History:function({table:e}){let{bases:t,rules:n}=L(e);if(e.moves.length===0)return M(`p`,{class:`no-moves`,children:R.noMoves[n]});let r=new Map(t.map(({ply:e,seat:t})=>[e,t]));return M(`ol`,{class:`move-list dots-moves`,"data-seats":e.seats.length,children:e.moves.map(({seat:e,move:t},n)=>M(`li`,{children:[e!==null&&M(nf,{seat:e}),R.move(nu(t).head),r.has(n+1)&&M(`span`,{role:`img`,"aria-label":R.capture,"data-pen":r.get(n+1),children:M(oc,{name:`loop`})})]},n))})},subtitle:R.subtitle,score:function(e){let t=lu(e);return t===null?e.result?.winner===null?``:R.score(L(e).score):R.lead(t)},lead:lu,controls:[`undo`,`hint`,`stop`,`resign`],shortcuts:[{label:R.rules.classic,options:{rules:`classic`}},{label:R.rules.russian,options:{rules:`russian`,start:`cross`}},{label:R.rules.polish,options:{rules:`polish`,start:`empty`}}],implied:function(e,t){return e===`seats`&&t!==`2`?{rules:`classic`}:e===`rules`&&t!==`classic`?{seats:`2`}:{}},roleOf:R.pen,botNames:[`Jurek`,`Zosia`,`Misha`,`Olya`],positionHelp:R.positionHelp},W=(e,...t)=>e?t:[];function hh(e){let[t=0,n=t]=e.split(`x`).map(Number);return[t,n]}var G={goal:A(`rules-goal`),takeAll:A(`rules-draughts-take-all`),whiteStarts:A(`rules-draughts-white-starts`),blackStarts:A(`rules-draughts-black-starts`),altStart:e=>A(`rules-draughts-alt-start`,{side:e}),turn:A(`rules-turn`),step:A(`rules-draughts-step`),altForwards:A(`rules-draughts-alt-forwards`),altBackwards:A(`rules-draughts-alt-backwards`),capturing:A(`rules-draughts-capturing`),jump:A(`rules-draughts-jump`),mustCapture:A(`rules-draughts-must-capture`),altBothJumps:A(`rules-draughts-alt-both-jumps`),altHalfway:A(`rules-draughts-alt-halfway`),backwards:A(`rules-draughts-backwards`),alsoBackwards:A(`rules-draughts-also-backwards`),onlyForwards:A(`rules-draughts-only-forwards`),altJumpBack:A(`rules-draughts-alt-jump-back`),choice:A(`rules-draughts-choice`),takeMost:A(`rules-draughts-take-most`),takeAny:A(`rules-draughts-take-any`),altTakesTwo:A(`rules-draughts-alt-takes-two`),altTakesOne:A(`rules-draughts-alt-takes-one`),kings:A(`rules-draughts-kings`),crowning:A(`rules-draughts-crowning`),kingsFly:A(`rules-draughts-kings-fly`),kingsStep:A(`rules-draughts-kings-step`),altFlight:A(`rules-draughts-alt-flight`),altSwoop:A(`rules-draughts-alt-swoop`),altKingStep:A(`rules-draughts-alt-king-step`),farRow:A(`rules-draughts-far-row`),staysMan:A(`rules-draughts-stays-man`),goesOnAsKing:A(`rules-draughts-goes-on-as-king`),crownedAndStops:A(`rules-draughts-crowned-and-stops`),altStaysMan:A(`rules-draughts-alt-stays-man`),altGoesOnAsKing:A(`rules-draughts-alt-goes-on-as-king`),altStops:A(`rules-draughts-alt-stops`),draws:A(`rules-draughts-draws`),repetition:A(`rules-draughts-repetition`),kingMoves:e=>A(`rules-draughts-king-moves`,{moves:e}),endings:A(`rules-draughts-endings`),twoAgainstOne:e=>A(`rules-draughts-two-against-one`,{moves:e}),twoAgainstTwo:e=>A(`rules-draughts-two-against-two`,{moves:e}),threeAgainstOne:e=>A(`rules-draughts-three-against-one`,{moves:e}),longDiagonal:e=>A(`rules-draughts-long-diagonal`,{moves:e}),threeKings:e=>A(`rules-draughts-three-kings`,{moves:e}),fewPieces:(e,t)=>A(`rules-draughts-few-pieces`,{five:e,seven:t})},gh=({variant:e})=>e===`international`?10:8,_h=({variant:e})=>e!==`english`,K=(e,t,n=!0)=>({scene:e,alt:t,verdict:n?`allowed`:`forbidden`});function eg(e){let t=t=>t<e/2-1?`b`:t>e/2?`w`:`.`,n=n=>U(e).map(e=>(e+n)%2==1?t(n):`.`);return U(e).map(e=>n(e).join(``)).join(`/`)}var tg=`...../.b.../...../.b.../w....`,ng=`...../...b./...../.b.b./..w..`;function rg(e){let t={picture:`...../...../...../...../W....`,route:`0,4 4,0`};return{title:G.kings,text:[G.crowning,e?G.kingsFly:G.kingsStep],figures:e?[K(t,G.altFlight),K({picture:`....W/...../...../.b.../.....`,route:`4,0 0,4`},G.altSwoop)]:[K({picture:`...../...W./...../...../.....`,route:`3,1 2,2`},G.altKingStep),K(t,G.altFlight,!1)]}}function ig({variant:e}){let t=(e,...t)=>({title:G.farRow,text:[e],figures:t}),n={picture:`....../.b.b../w.....`,route:`0,2 2,0 4,2`,atFarRow:!0},r={...n,crowned:!0};if(e===`english`)return t(G.crownedAndStops,K({...r,route:`0,2 2,0`},G.altStops));if(e===`russian`){let e={...r,picture:`......./.b...../w...b../.......`,route:`0,2 2,0 5,3`};return t(G.goesOnAsKing,K(e,G.altGoesOnAsKing))}return t(G.staysMan,K(n,G.altStaysMan))}var ag={cbjd:{kingMoves:20,endings:()=>[G.twoAgainstOne(5),G.twoAgainstTwo(5),G.longDiagonal(5)]},fmjd64:{kingMoves:15,endings:()=>[G.twoAgainstOne(5),G.longDiagonal(5),G.threeKings(15),G.fewPieces(30,60)]},fmjd:{kingMoves:25,endings:()=>[G.twoAgainstOne(5),G.threeAgainstOne(16)]},wcdf:{kingMoves:40,endings:()=>[]}},og={brazilian:`cbjd`,russian:`fmjd64`,international:`fmjd`,english:`wcdf`};function sg({draws:e=``,variant:t=``}){let n=ag[e===`own`?og[t]??``:e],r=n?.endings()??[];return{title:G.draws,text:[G.repetition,...n?[G.kingMoves(n.kingMoves)]:[],...W(r.length>0,G.endings)],cases:r,figures:[]}}function cg(e){let{variant:t}=e,[n,r]=[gh(e),t===`english`],i=t===`brazilian`||t===`international`;return[{title:G.goal,text:[G.takeAll,_h(e)?G.whiteStarts:G.blackStarts],figures:[{scene:{picture:eg(n)},alt:G.altStart(n)}]},{title:G.turn,text:[G.step],figures:[K({picture:`.../.w./...`,route:`1,1 2,0`},G.altForwards),K({picture:`.../.w./...`,route:`1,1 0,2`},G.altBackwards,!1)]},{title:G.capturing,text:[G.jump,G.mustCapture],figures:[K({picture:tg,route:`0,4 2,2 0,0`},G.altBothJumps),K({picture:tg,route:`0,4 2,2`},G.altHalfway,!1)]},{title:G.backwards,text:[r?G.onlyForwards:G.alsoBackwards],figures:[K({picture:`..w/.b./...`,route:`2,0 0,2`},G.altJumpBack,!r)]},{title:G.choice,text:[i?G.takeMost:G.takeAny],figures:[K({picture:ng,route:`2,4 4,2 2,0`},G.altTakesTwo),K({picture:ng,route:`2,4 0,2`},G.altTakesOne,!i)]},rg(!r),ig(e),sg(e)]}var lg=`M-17 10-21-10-9-1 0-16 9-1 21-10 17 10ZM-16 16h32`;function ug({y:e}){return M(`g`,{transform:`translate(0 ${e})`,children:[M(`circle`,{class:`rim`,cy:6,r:38}),M(`circle`,{class:`top`,r:38}),M(`circle`,{class:`groove`,r:28}),M(`path`,{class:`gleam`,d:`M-31-12A33 33 0 0 1 6-32.5`})]})}function dg({colour:e,king:t}){return M(`g`,{class:`disc ${e}`,transform:`scale(0.01)`,children:[M(`circle`,{class:`shade`,cx:1,cy:t?9:7,r:39}),M(ug,{y:t?1:-3}),t&&M(ug,{y:-8}),t?M(`path`,{class:`crown`,d:lg,transform:`translate(0 -9)`}):M(`circle`,{class:`groove`,cy:-3,r:16})]})}function fg(e){return M(`svg`,{class:`piece-icon`,viewBox:`-0.5 -0.5 1 1`,"aria-hidden":`true`,children:M(dg,{...e})})}function pg({piece:e,at:{x:t,y:n}}){return M(`g`,{transform:`translate(${t+.5} ${n+.5})`,children:e&&M(dg,{...e})})}var mg=e=>e.board,hg=e=>e===`white`?`black`:`white`,gg=({first:e},t)=>t===1?e:hg(e);function _g(e,t){let n=e.charAt(t-1);return n===`.`?null:{colour:`wW`.includes(n)?`white`:`black`,king:`WB`.includes(n)}}var e_=({seats:e})=>e.findIndex(({yours:e})=>e)+1||1,t_=e=>e.legal.length>0?mg(e).ways:[],n_=({counts:e})=>e.filter(({rule:e,plies:t})=>e!==`king-moves`||t>0),r_={cbjd:`CBJD`,fmjd64:`FMJD-64`,fmjd:`FMJD`,wcdf:`WCDF`},i_=e=>A(`draughts-rule-${e}`),a_=({colour:e,king:t})=>A(t?`draughts-king`:`draughts-man`,{colour:e}),o_=[[`jumped`,A(`draughts-jumped`)],[`target`,A(`draughts-target`)],[`bound`,A(`draughts-bound`)],[`movable`,A(`draughts-movable`)]],q={subtitle:({variant:e=``,draws:t=``})=>[k(`draughts-variant-${e}`)??e,function(e){let t=r_[e];return t?A(`draughts-draws`,{federation:t}):e===`none`?A(`draughts-no-draws`):``}(t)].filter(Boolean).join(`, `),board:e=>A(`board-size`,{width:e,height:e}),square:(e,t,n)=>[e,t?a_(t):A(`draughts-empty`),o_.find(([e])=>n[e])?.[1]].filter(Boolean).join(`, `),colour:e=>A(e?`analysis-white`:`analysis-black`),flip:A(`draughts-flip`),takeBack:A(`draughts-take-back`),hint:e=>A(`board-hint`,{move:e}),mustCapture:A(`draughts-must-capture`),mustTakeMost:e=>A(`draughts-must-take-most`,{pieces:e}),keepJumping:A(`draughts-keep-jumping`),whichWay:A(`draughts-which-way`),cannotMove:A(`draughts-cannot-move`),drawCounts:A(`draughts-draw-counts`),drawRule:e=>as(i_(e)),repetition:A(`draughts-repetition`),drawIn:e=>A(`draughts-draw-in`,{moves:e}),thirdTime:A(`draughts-third-time`),end:(e,t)=>{switch(e.type){case`no-pieces`:return A(`draughts-no-pieces`,{colour:t});case`blocked`:return A(`draughts-blocked`,{colour:t});case`repetition`:return A(`draughts-repeated`);case`count`:return A(`draughts-count-ran-out`,{rule:i_(e.rule)})}},noMoves:A(`draughts-no-moves`),positionHelp:A(`draughts-position-help`)};function s_({rule:e,tally:t,share:n}){return M(`li`,{style:{"--share":`${100*n}%`},children:[e,` `,M(`b`,{children:t})]})}function c_({board:e}){return M(`ul`,{"aria-label":q.drawCounts,children:[n_(e).map(({rule:e,plies:t,limit:n})=>M(s_,{rule:q.drawRule(e),tally:q.drawIn(Math.ceil((n-t)/2)),share:t/n},e)),e.occurrences===2&&M(s_,{rule:q.repetition,tally:q.thirdTime,share:2/3})]})}var l_=e=>U(e**2/2).map(e=>e+1),u_=(e,{size:t,turned:n})=>n?t**2/2+1-e:e;function d_(e,t){let n=2*(u_(e,t)-1),r=Math.floor(n/t.size);return{x:n%t.size+1-r%2,y:r}}function f_(e,t){let{x:n,y:r}=d_(e,t);return{gridArea:`${r+1} / ${n+1}`}}function p_({x:e,y:t},n){let{size:r}=n;return Math.min(e,t)>=0&&Math.max(e,t)<r&&(e+t)%2==1?u_(Math.floor((t*r+e)/2)+1,n):null}var m_=e=>`abcdefgh`.charAt(e);function h_(e,{size:t,algebraic:n}){let{x:r,y:i}=d_(e,{size:t,algebraic:n,turned:!1});return n?`${m_(r)}${t-i}`:String(e)}var g_=(e,t)=>e.replace(/\d+/g,e=>h_(Number(e),t));function __({path:e,layout:t}){return M(`path`,{class:`trail`,d:[...new Set(e)].map(e=>d_(e,t)).map(({x:e,y:t})=>`M${e} ${t}h1v1h-1z`).join(``)})}function e1({path:e,layout:t}){let n=e.map(e=>d_(e,t)),[r,i]=n.slice(-2);if(!r||!i)return null;let a=Math.atan2(i.y-r.y,i.x-r.x)*180/Math.PI;return M(`g`,{class:`hint-arrow`,transform:`translate(0.5 0.5)`,children:[M(`polyline`,{points:n.map(({x:e,y:t})=>`${e},${t}`).join(` `)}),M(`path`,{d:`M0.12 0-0.28-0.24v0.48z`,transform:`translate(${i.x} ${i.y}) rotate(${a})`})]})}function t1({table:e,layout:t}){let{lines:n,wrong:r}=ht(ol),i=[[`then`,n[0]?.moves[1]],[`wrong`,r],...n.map(({moves:e},t)=>[t===0?`best`:`other`,e[0]]).reverse()],a=t=>mg(e).ways.find(e=>e.move===t)?.path??t.split(/\D/).map(Number);return i.map(([e,n],r)=>n&&M(`g`,{class:`advised ${e??``}`,children:M(e1,{layout:t,path:a(n)})},r))}var n1=7;function r1({layout:e}){let{size:t}=e,n=l_(t).map(t=>d_(t,e)),r=U(t).flatMap(e=>U(t).flatMap(t=>function(e,t){return U(n1).map(n=>{let r=Math.sin(37*e+11*t+5*n*n),[i,a]=[(n+.5+.3*r)/n1,.04*r];return(e+t)%2==1?`M${e+i} ${t}q${a} 0.5 0 1`:`M${e} ${t+i}q0.5 ${a} 1 0`})}(e,t)));return M(b,{children:[M(`rect`,{class:`light-squares`,width:t,height:t}),M(`path`,{class:`dark-squares`,d:n.map(({x:e,y:t})=>`M${e} ${t}h1v1h-1z`).join(``)}),M(`path`,{class:`inlay`,d:r.join(``)})]})}function i1({layout:e}){let{size:t,algebraic:n,turned:r}=e,i=(e,t,n)=>M(`text`,{x:100*t,y:100*n,children:e},e);return M(`g`,{class:n?`edge-names`:`square-numbers`,transform:`scale(0.01)`,children:n?U(t).flatMap(e=>{let n=(r?t-1-e:e)+.5;return[i(m_(e),n,t+.16),i(t-e,-.17,n)]}):l_(t).map(t=>{let{x:n,y:r}=d_(t,e);return i(t,n+.02,r+.2)})})}function a1({frame:{squares:e,path:t,jumped:n},layout:r,held:i}){return l_(r.size).map(a=>{let o=_g(e,a);if(!o)return null;let[s,c]=[a===t[0],n.includes(a)],l=s?t.at(-1)??a:a,{x:u,y:d}=(s?i:null)??d_(l,r);return M(`div`,{class:N(`draughtsman`,{moving:s,dragged:s&&!!i,jumped:c}),style:{translate:`${100*u}% ${100*d}%`},children:M(`svg`,{viewBox:`-0.5 -0.5 1 1`,"aria-hidden":`true`,children:[M(dg,{...o}),c&&M(`path`,{class:`cross`,d:`m-.2-.2.4.4m0-.4-.4.4`})]})},a)})}function o1({frame:e,layout:t,input:n,disabled:r}){let{squares:i,path:a,jumped:o}=e,s=l_(t.size),c=n.ways.some(({captured:e})=>e.length>0);function l(e,r){let{currentTarget:i,key:a}=e;a===`Escape`&&n.takeBack();let o=t.size/2,s={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[a];s!==void 0&&(e.preventDefault(),i.parentElement?.querySelectorAll(`button`)[r+s]?.focus())}return(t.turned?s.reverse():s).map((e,s)=>{let[u,d]=[n.movable.includes(e),n.targets.includes(e)],f=e===n.path.at(-1),p=!d&&!f&&n.ends.includes(e),m=u&&c,h={jumped:o.includes(e),target:d,bound:m,movable:u};return M(`button`,{class:N(`dark-square`,{movable:u,target:d,end:p,chosen:f,bound:m}),style:f_(e,t),"aria-label":q.square(h_(e,t),e===a.at(-1)?_g(i,a[0]??e):e===a[0]?null:_g(i,e),h),"aria-pressed":f||void 0,tabIndex:u||d||f||n.isDrawing&&s===0?0:-1,"data-play":u||d||void 0,disabled:r,onClick:({detail:t})=>t===0&&n.choose(e),onKeyDown:e=>l(e,s)},e)})}var s1=.2;function c1(e,t){let[n,r]=D(null);function i({currentTarget:t,clientX:n,clientY:r}){let{left:i,top:a,width:o}=t.getBoundingClientRect(),s=o/e.size;return{x:(n-i)/s,y:(r-a)/s}}let a=({x:t,y:n})=>p_({x:Math.floor(t),y:Math.floor(n)},e),o=t=>up(t-.5,0,e.size-1);return{held:n?.to?{x:o(n.to.x),y:o(n.to.y)}:null,handlers:{onPointerDown(e){let n=i(e),o=a(n);e.button===0&&e.isPrimary&&o!==null&&t(o)&&(e.currentTarget.setPointerCapture(e.pointerId),r({from:n,to:null}))},onPointerMove(e){if(!n||!e.isPrimary)return;let[{from:t},a]=[n,i(e)];(n.to||Math.hypot(a.x-t.x,a.y-t.y)>s1)&&r({from:t,to:a})},onPointerUp(e){let o=a(i(e));n?.to&&o!==null&&t(o),r(null)},onPointerCancel:()=>r(null)}}}var l1=270,u1=1/0;function d1(e){if(matchMedia(`(prefers-reduced-motion: reduce)`).matches)return u1;let t=e.seats[(e.moves.at(-1)?.seat??0)-1];return e.viewer!==null&&t?.yours?(mg(e).last?.path.length??u1)-1:1}function f1(e){let{last:t,before:n}=mg(e),r=e.moves.length,[i,a]=D({plies:r,hop:u1}),o=r>i.plies?d1(e):u1,s=r===i.plies?i.hop:o,c=t&&n!==null&&s<t.path.length?{squares:n,path:t.path.slice(0,s+1),jumped:t.captured.slice(0,s)}:null;return dt(()=>{if(a({plies:r,hop:s}),!c)return;let e=setTimeout(()=>a({plies:r,hop:s+1}),l1);return()=>clearTimeout(e)},[r,s]),c}function p1({table:e,layout:t,input:n}){let{size:r,algebraic:i,turned:a}=t,{squares:o,last:s}=mg(e),{path:c,jumped:l}=n,u=f1(e),d=u&&c.length===0?u:{squares:o,path:c,jumped:l},{held:f,handlers:p}=c1(t,n.choose),m=n.ways.find(({move:t})=>t===e.hint),h=mt(()=>M(r1,{layout:t}),[r,a]),g=`0 0 ${r} ${r}`;return M(`div`,{class:N(`board-frame`,{algebraic:i}),style:{"--size":r},children:M(`div`,{class:`squares`,role:`group`,"aria-label":q.board(r),...p,children:[M(`svg`,{viewBox:g,"aria-hidden":`true`,children:[h,M(__,{layout:t,path:d.path.length>0?d.path:s?.path??[]}),M(i1,{layout:t})]}),M(o1,{frame:d,layout:t,input:n,disabled:e.viewer===null}),M(a1,{frame:d,layout:t,held:f}),M(`svg`,{class:`above`,viewBox:g,"aria-hidden":`true`,children:[M(t1,{table:e,layout:t}),M(`g`,{transform:`translate(0.5 0.5)`,children:M(il,{centreOf:e=>Number(e)?d_(Number(e),t):null})}),M(`g`,{class:`candidates`,children:n.candidates.map(e=>M(e1,{layout:t,path:e.path.slice(c.length-1)},e.path.join()))}),m&&M(e1,{layout:t,path:m.path})]})]})})}function m1(e,{ways:t,path:n,candidates:r}){let i=t[0]?.captured.length??0;return i===0?null:r.length>0?q.whichWay:n.length>1?q.keepJumping:e.has_smaller_capture?q.mustTakeMost(i):q.mustCapture}function h1(e,t){if(t.refused===null)return null;let n=_g(e.squares,t.refused)?.colour===e.mover;return m1(e,t)??(n?q.cannotMove:null)}function g1(e,t){let n=mg(e);return n.end&&e.result?.reason===`board`?q.end(n.end,n.mover):t.candidates.length>0?q.whichWay:t.path.length>1?t.targets.length>0?q.keepJumping:``:e.hint?q.hint(g_(e.hint,n)):(e.hinting||e.stop!==null?null:m1(n,t))??od(e)}var _1=(e,t)=>e.filter(e=>t.every((t,n)=>e.path[n]===t)),e0=(e,t)=>_1(e,t).flatMap(e=>e.path[t.length]??[]),t0=(e,t)=>_1(e,t)[0]?.captured.slice(0,Math.max(0,t.length-1))??[],n0=(e,t)=>_1(e,t).find(e=>e.path.length===t.length);function r0(e,t,n){return n===t.at(-1)?t:e0(e,t).includes(n)?[...t,n]:!(t.length>1)&&e0(e,[]).includes(n)?[n]:null}var i0=(e,t,n)=>t.length===0?[]:_1(e,t).filter(e=>e.path.at(-1)===n);function a0([e,...t]){if(!e||t.every(({move:t})=>t===e.move))return e?.path??[];let n=e.path.findIndex((e,n)=>t.some(({path:t})=>t[n]!==e));return e.path.slice(0,n)}function o0(e,{path:t,goal:n},r){let i=r0(e,t,r),a=i?n:r,o=a===null?[]:i0(e,i??t,a),s=!i||i[0]===t[0];return o.length>0&&s?{path:a0(o),goal:a}:i&&{path:i,goal:null}}var s0={path:[],goal:null,refused:null,turn:``};function c0({table:e,play:t}){let n=t_(e),r=[e.moves.length,mg(e).squares,n.length].join(),[i,a]=D(s0),{draw:o}=ht(tl),s=ht(ff);ft(()=>a(s0),[r]),ft(()=>{s||a(s0)},[s]),ft(()=>a(e=>({...e,refused:null})),[e]);let{path:c,goal:l,refused:u}=i.turn===r?i:s0,d=l===null||n0(n,c)?[]:i0(n,c,l);return{ways:n,path:c,refused:u,jumped:t0(n,c),movable:c.length>1?[]:e0(n,[]),targets:c.length>0?e0(d.length>0?d:n,c):[],ends:c.length>0?_1(n,c).flatMap(e=>e.path.slice(c.length).slice(-1)):[],candidates:d,isDrawing:o!==null,choose:function(e){if(o?.(String(e).padStart(2,`0`)),o||n.length===0||n0(n,c))return!1;let i=o0(n,{path:c,goal:l},e),s=c.length>1?{path:c,goal:l}:s0;a({...i??s,turn:r,refused:i?null:e});let u=i&&n0(n,i.path);return u&&t(u.move),i?.path.at(-1)===e&&!u},takeBack:()=>a(s0)}}var l0=`b.bb .b.b bbbb bWbb ww.b wwww .w.w ww.w`,u0={draughts:`b.bbb bb.bb bbbb. bbbbb bbbwb wwww. wwwww .www. ww.ww www.w`,shashki:`b..b .b.b bbb. bbwb wBww w.ww .ww. w..w`,checkers:`.bb. b.bb bbbb bwbb wwBw w.Ww .w.w w.w.`},d0={jumped:!1,target:!1,bound:!1,movable:!1},f0={Board:function({table:e,play:t}){let n=mg(e),r=c0({table:e,play:t}),[i,a]=D(!1),o=gg(n,e_(e))===`black`!==i,s=h1(n,r);return M(`div`,{class:N(`draughts`,{refusing:s!==null}),"data-look":e.name,children:[M(ep,{table:e,badge:e=>M(fg,{colour:gg(n,e),king:!1})}),M(p1,{table:e,layout:{size:n.size,algebraic:n.algebraic,turned:o},input:r}),M(`div`,{class:`board-bar`,children:[M(ic,{table:e,text:s??g1(e,r)}),r.jumped.length>0&&M(_m,{label:q.takeBack,onClick:r.takeBack}),M(sc,{icon:`turn`,label:q.flip,variant:`bare`,onClick:()=>a(!i)})]}),M(`div`,{class:`draw-counts`,children:!e.result&&M(c_,{board:n})})]})},Cover:function({name:e}){let t=(u0[e]??l0).split(` `),n={size:t.length,algebraic:!1,turned:!1},r=n.size/2;return M(`svg`,{"data-look":e,viewBox:`0.6 ${r-2} ${n.size-1.2} 4`,preserveAspectRatio:`xMidYMid slice`,children:M(`g`,{transform:`rotate(-6 ${r} ${r})`,children:[M(r1,{layout:n}),l_(n.size).map(e=>M(pg,{piece:_g(t.join(``),e),at:d_(e,n)},e))]})})},hasBallots:!0,Editor:function({table:e,onChange:t}){let n=mg(e),{size:r,algebraic:i}=n,a={size:r,algebraic:i,turned:!1},[{squares:o,mover:s},c]=hm({squares:n.squares,mover:n.mover===`white`?0:1}),[l,u]=D(`w`);dt(()=>t(function(e,t){let n=t=>Array.from(e).flatMap((e,n)=>e.toLowerCase()===t?[`${e===t?``:`K`}${n+1}`]:[]);return`${`WB`.charAt(t)}:W${n(`w`).join()}:B${n(`b`).join()}`}(o,s)),[o,s]);let d=[`w`,`W`,`b`,`B`].map(e=>{let t=_g(e,1);return{mark:e,label:ms.draughtsmen[e],icon:t&&M(fg,{...t})}});return M(`div`,{class:`draughts editor`,"data-look":e.name,children:[M(`div`,{class:N(`board-frame`,{algebraic:i}),style:{"--size":r},children:M(`div`,{class:`squares`,role:`group`,"aria-label":q.board(r),children:[M(`svg`,{viewBox:`0 0 ${r} ${r}`,"aria-hidden":`true`,children:[M(r1,{layout:a}),M(i1,{layout:a})]}),l_(r).map(e=>M(`button`,{class:`dark-square`,style:f_(e,a),"aria-label":q.square(h_(e,a),_g(o,e),d0),onClick:()=>c({squares:sh(o,e-1,l)})},e)),M(a1,{frame:{squares:o,path:[],jumped:[]},layout:a,held:null})]})}),M(oh,{brushes:d,brush:l,mover:s,movers:[ms.white,ms.black],onBrush:u,onMover:e=>c({mover:e}),onClear:()=>c({squares:`.`.repeat(o.length)})})]})},Move:function({move:e,table:t}){return M(b,{children:g_(e,mg(t))})},startsMidPair:function(e){let[{first:t,mover:n},r]=[mg(e),e.moves[0]];return r?r.seat===2:n!==t},History:function({table:e}){let t=mg(e);return e.moves.length===0?M(`p`,{class:`no-moves`,children:q.noMoves}):M(`ol`,{class:`move-list in-pairs`,children:e.moves.map(({seat:e,move:n},r)=>M(`li`,{"data-seat":e,children:[e!==null&&M(fg,{colour:gg(t,e),king:!1}),g_(n,t)]},r))})},subtitle:q.subtitle,controls:[`undo`,`hint`,`stop`,`resign`],shortcuts:[],optionHelp(e,t){let{text:n,cases:r=[]}=sg(t);return e===`draws`?[n.join(` `),...r]:null},roleOf:(e,t,n)=>q.colour(e===1===_h(n)),botNames:[`Dito`,`Nair`],positionHelp:q.positionHelp},p0=e=>Math.sin(e*12.9898+1)*43758.5453%1;function m0(e){return[`M${-.27+e(1)} ${-.29+e(2)}Q${e(3)} ${.03+e(4)} ${.28+e(5)} 0.29`,`M${.27+e(6)} -0.3Q${-.04+e(7)} ${e(8)} -0.27 ${.29+e(9)}`]}function h0(e){return[`M0.1 ${-.29+e(1)/2}C-0.17 -0.37 -0.33 -0.13 ${-.29+e(2)/2} 0.06S-0.06 0.35 0.1 ${.28+e(3)/2}S0.34 0 ${.27+e(4)/2} -0.13S0.06 -0.31 ${-.07+e(5)} -0.24`]}var g0={name:`paper`,colours:[`X`,`O`],Surface:({width:e,height:t})=>{let n=U(e+1).map(e=>`M${e-.5} -0.5v${t}`),r=U(t+1).map(t=>`M-0.5 ${t-.5}h${e}`);return M(b,{children:[M(`path`,{class:`ruling`,d:[...n,...r].join(``)}),M(`path`,{class:`margin-line`,d:`M-0.5 ${-P}V${t-1+P}`})]})},Piece:({colour:e,seed:t})=>{let n=e=>.045*p0(t*10+e),r=e===1?m0(n):h0(n);return M(`g`,{class:`pen pen-${e}`,transform:`rotate(${8*p0(t)})`,children:r.map(e=>M(`path`,{d:e,pathLength:1},e))})}},_0=()=>M(`g`,{class:`token`,children:[M(`rect`,{x:-.4,y:-.4,width:.8,height:.8,rx:.12,fill:`#1f8f4d`}),M(`rect`,{x:-.4,y:-.4,width:.8,height:.72,rx:.12,fill:`#4fd47f`}),M(`path`,{d:`M-.26.1V-.26H.1Z`,fill:`#a9f2c0`})]}),ev=()=>M(`g`,{class:`token`,fill:`none`,"stroke-linecap":`round`,children:[M(`path`,{d:`M.14-.16Q.2-.36.32-.31`,stroke:`#e8d7b0`,"stroke-width":.05}),M(`path`,{d:`M.1-.12.17-.21`,stroke:`#8f2620`,"stroke-width":.18,"stroke-linecap":`butt`}),M(`circle`,{cx:-.04,cy:.08,r:.32,fill:`#ee4b3e`}),M(`path`,{d:`M-.24.06Q-.23-.1-.09-.13`,stroke:`#ffc3b5`,"stroke-width":.06}),M(`path`,{d:`m.33-.44.03.09.09.03-.09.03-.03.09-.03-.09-.09-.03.09-.03Z`,fill:`#ffd54d`})]}),tv={name:`planet`,colours:[`Green`,`Red`],Surface:({width:e,height:t})=>M(`path`,{class:`cells`,d:U(t).flatMap(t=>U(e).map(e=>`M${e-.39} ${t-.39}h.78v.78h-.78z`)).join(``)}),Piece:({colour:e})=>M(e===1?_0:ev,{})},nv=`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='-55%20-55%20110%20110'%3e%3cradialGradient%20id='shine'%20cx='.35'%20cy='.3'%20r='.75'%3e%3cstop%20stop-color='%2377777d'/%3e%3cstop%20offset='.45'%20stop-color='%232b2b2f'/%3e%3cstop%20offset='1'%20stop-color='%230c0c0e'/%3e%3c/radialGradient%3e%3ccircle%20cx='3'%20cy='5'%20r='47'%20fill='%233c2208'%20opacity='.3'/%3e%3ccircle%20r='46'%20fill='url(%23shine)'/%3e%3c/svg%3e`,rv=`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='-55%20-55%20110%20110'%3e%3cradialGradient%20id='shine'%20cx='.35'%20cy='.3'%20r='.75'%3e%3cstop%20stop-color='%23fff'/%3e%3cstop%20offset='.45'%20stop-color='%23f7f4ec'/%3e%3cstop%20offset='1'%20stop-color='%23cbc5b6'/%3e%3c/radialGradient%3e%3ccircle%20cx='3'%20cy='5'%20r='47'%20fill='%233c2208'%20opacity='.3'/%3e%3ccircle%20r='46'%20fill='url(%23shine)'/%3e%3c/svg%3e`,iv=3;function av({width:e,height:t}){let n=t-1+2*P;return U((e+1)*iv).map(e=>{let t=e/iv-.85+.12*p0(e),r=.25*Math.sin(e/5)+.1*p0(e+.3);return M(`path`,{class:`grain`,d:`M${t} ${-P}q${r} ${n/4} 0 ${n/2}t0 ${n/2}`,"stroke-width":.015+.2*p0(e+.6)**4},e)})}var ov={name:`wood`,colours:[`Black`,`White`],countsUpwards:!0,Surface:({width:e,height:t})=>{let n=U(e).map(e=>`M${e} 0v${t-1}`),r=U(t).map(t=>`M0 ${t}h${e-1}`),i=function(e,t){let n=[3,e-4].flatMap(e=>[3,t-4].map(t=>[e,t])),r=[(e-1)/2,(t-1)/2];return[...Math.min(e,t)>=11?n:[],...r.every(Number.isInteger)?[r]:[]]}(e,t).map(e=>`M${e.join(` `)}h0`);return M(b,{children:[M(av,{width:e,height:t}),M(`path`,{class:`ruling`,d:[...n,...r].join(``)}),M(`path`,{class:`stars`,d:i.join(``)})]})},Piece:({colour:e})=>M(`image`,{class:`token`,href:e===1?nv:rv,x:-.55,y:-.55,width:1.1,height:1.1})},sv={caro:g0,"planete-h":tv},cv=e=>sv[e]??ov,lv=`abcdefghijklmnopqrstuvwxyz`,uv=({width:e})=>e<=26,dv=(e,t)=>uv(t)?lv.charAt(e):String(e+1);function fv(e,t){let{x:n,y:r}=F(e);return`${dv(n,t)}${uv(t)?``:`-`}${r+1}`}var pv=e=>e.board,mv={X:1,O:2},hv={black:1,white:2},gv=e=>/^\d/.test(e),_v=e=>/^offer:(.+)/.exec(e)?.[1]??null,ey=e=>e.startsWith(`name:`)?Number(e.slice(5)):null,ty=({legal:e},t)=>e.find(e=>(_v(e)??e)===t)??null,ny=({legal:e})=>e.some(e=>e===`black`||ey(e)!==null);function ry(e,t){if(!gv(e))return hv[e];let{x:n,y:r}=F(e);return mv[t[r]?.charAt(n)??``]}function iy(e,t){let n=ry(t,pv(e).rows);return n?cv(e.name).colours[n-1]:void 0}function ay(e){return e.result?void 0:e.moves.slice(-2).map(({move:t})=>pv(e).failed.find(e=>e.points.includes(t))).findLast(Boolean)}var oy=e=>e.flatMap((e,t)=>Array.from(e).flatMap((e,n)=>{let r=mv[e];return r?[{move:cl({x:n,y:t}),colour:r}]:[]}));function sy(e,t){let[n,r]=[ey(t),_v(t)];return n===null?r===null?t===`pass`?B.pass:null:B.offer(fv(r,pv(e))):B.offers(n)}var cy=(e,t)=>sy(e,t)??B.choose(iy(e,t));function ly(e,t,n){let r=sy(e,n);return r===null?B.chose(t,iy(e,n)):B.did(t,r)}var uy=(e,t)=>{let{seat:n,move:r}=e.moves[t]??{};if(!n||!r)return[];let[i,a]=[H(e,n),iy(e,r)];return gv(r)?[{text:V.placed(i,a??``,fv(r,pv(e))),sound:cv(e.name).name===`paper`?`pen`:`stone`}]:[{text:ly(e,i,r)}]};function dy(e,t){let[n,r]=[fv(t,pv(e)),iy(e,t)];return r?V.stone(n,r):V.empty(n)}function fy({skin:e,colour:t}){return M(`svg`,{class:`piece-icon`,viewBox:`-0.55 -0.55 1.1 1.1`,"aria-hidden":`true`,children:M(e.Piece,{colour:t,seed:t})})}function py({table:e,play:t}){let n=cv(e.name);return M(`div`,{class:`opening-choices`,role:`group`,"aria-label":B.opening,children:e.legal.map(r=>{let i=ry(r,pv(e).rows),a=cy(e,r);return M(`button`,{class:`button`,"aria-label":a,onClick:()=>t(r),children:[i&&M(fy,{skin:n,colour:i}),pv(e).duty?.kind===`name`?ey(r):a]},r)})})}function my({board:e,skin:t}){let{duty:n,offered:r,width:i,height:a}=e,o=n?.kind===`lay`?n.zone:null,s=cl({x:Math.floor(i/2),y:Math.floor(a/2)});return M(b,{children:[o!==null&&M(I,{move:s,class:`zone`,children:M(`rect`,{x:-o/2,y:-o/2,width:o,height:o,rx:.2})}),r.map(e=>M(I,{move:e,class:`offered`,children:M(t.Piece,{colour:1,seed:0})},e))]})}function hy({board:e,skin:t,failed:n}){let{width:r,height:i,rows:a,last:o,winning:s,forbidden:c}=e,l=fl(),u=e=>e.map(F).map(l).map(cl).join(` `);return M(b,{children:[M(ap,{size:e,columnLabel:t=>dv(t,e),rowLabel:e=>String(e+1),children:M(t.Surface,{width:r,height:i})}),o!==null&&M(I,{move:o,class:`last-move`,children:M(`rect`,{class:`last`,x:-.48,y:-.48,width:.96,height:.96,rx:.12})}),s.length>0&&M(`polyline`,{class:`winning`,points:u(s),pathLength:1}),oy(a).map(({move:e,colour:n})=>{let{x:i,y:a}=F(e);return M(I,{move:e,class:e===o?`piece latest`:`piece`,children:M(t.Piece,{colour:n,seed:i+a*r})},e)}),n&&M(`polyline`,{class:`failed`,points:u(n)}),c.map(e=>M(I,{move:e,class:`forbidden`,children:[M(`circle`,{r:.26}),M(`path`,{d:`M-.18.18.18-.18`})]},e))]})}function gy(e,t){let[n,{hint:r}]=[pv(e),e];if(t&&n.forbidden.includes(t))return B.forbidden(fv(t,n));if(r&&gv(r))return B.hint(fv(r,n));if(r)return B.hint(cy(e,r));if(e.legal.length>0&&n.duty&&!e.hinting)return`${od(e)}: ${B.duty(n.duty,n.to_offer)}`;if(e.legal.length>0&&n.black===null&&!e.hinting){let[,t]=cv(e.name).colours;return`${od(e)}: ${ny(e)?B.pick(t):B.lay(n.to_lay)}`}if(e.moves.at(-1)?.move===`pass`&&!e.result)return`${B.passed} ${od(e)}`;let i=ay(e);return i?`${B.failed(i.why)} ${od(e)}`:od(e)}function _y({table:e}){return ht(tl).isNumbered?e.moves.map(({move:e})=>e).filter(e=>gv(e)||e===`pass`).map((e,t)=>gv(e)&&M(I,{move:e,class:`stone-number`,children:M(`text`,{transform:`scale(0.01)`,children:t+1})},e)):null}var e2={width:15,height:10,last:null,winning:[]},t2=[`...............`,`...............`,`.........X.....`,`....O...X.O....`,`...X.OOXOX..O..`,`..O.XOXXO.X....`,`.....OX.OX.....`,`....O..X.......`,`...............`,`...............`],n2=[`...............`,`...............`,`......OX.......`,`...O...XO.X....`,`.....XX....O...`,`...XO.O..O.....`,`........OX.....`,`...............`,`...............`,`...............`],r2={X:`N`,O:`B`},i2=(e,t)=>`${e.map(e=>e.replace(/./g,e=>r2[e]??`0`)).join(`/`)}:${`NB`.charAt(t)}`,a2=(e=``)=>[`soosyrv8`,`taraguchi10`].includes(e),o2={Board:function({table:e,play:t}){let n=pv(e),r=cv(e.name),i=e.hint===null||gv(e.hint)?e.hint:_v(e.hint),a=mv[n.next]??1,o=t=>ty(e,t)===null?null:t,s=n=>t(ty(e,n)??n),c=cm({table:e,size:n,countsUpwards:r.countsUpwards,focus:i??n.last,describe:dy,choose:(e,t)=>{let n=t!==`rough`&&o(e)!==null;return n&&s(e),n}}),[l,u]=[o(c.aimed),o(c.hovered)],d=l??u,f=ay(e)?.points,p=mt(()=>M(hy,{board:n,skin:r,failed:f}),[n,r,f]);return M(`div`,{class:N(`grid-game ${r.name}`,{pointing:u!==null}),children:[M(ep,{table:e,badge:e=>n.black!==null&&M(fy,{skin:r,colour:e===n.black?1:2})}),M(eu,{size:n,aim:c,hinted:i,children:[p,M(_y,{table:e}),M(my,{board:n,skin:r}),d&&M(I,{move:d,class:`ghost`,children:M(r.Piece,{colour:a,seed:0})})]}),ny(e)&&M(py,{table:e,play:t}),M(`div`,{class:`board-bar`,children:[l&&M(_m,{variant:`primary`,icon:`check`,label:B.confirm(fv(l,n)),onClick:()=>s(l)}),M(ic,{table:e,text:gy(e,c.aimed),hidden:l!==null}),!l&&e.legal.includes(`pass`)&&M(_m,{label:B.pass,onClick:()=>t(`pass`)}),M(lc,{camera:c.camera})]})]})},Cover:function({name:e}){let t=cv(e),n=e===`renju`?{rows:n2,forbidden:[`7,4`]}:{rows:t2,forbidden:[]};return M(`svg`,{class:t.name,viewBox:`1.5 1.4 11 6`,preserveAspectRatio:`xMidYMid slice`,children:M(`g`,{transform:`rotate(-5 7 4.5)`,children:M(hy,{skin:t,board:{...e2,...n}})})})},hasStones:!0,Editor:function(e){let[t,n]=[pv(e.table),cv(e.table.name)],r=(e,t)=>({mark:e,label:z(n.colours[t]),icon:M(fy,{skin:n,colour:t+1})});return M(ch,{...e,skin:n.name,countsUpwards:n.countsUpwards,rows:t.rows,brushes:[r(`X`,0),r(`O`,1)],mover:+(t.next===`O`),draw:e=>M(hy,{skin:n,board:{...t,rows:e,last:null,winning:[],forbidden:[]}}),name:e=>fv(e,t),write:i2})},Move:function({move:e,table:t}){return gv(e)?M(b,{children:fv(e,pv(t))}):M(b,{children:cy(t,e)})},History:function({table:e}){if(e.moves.length===0)return M(`p`,{class:`no-moves`,children:B.noMoves});let[t,n]=[pv(e),cv(e.name)];return M(`ol`,{class:`move-list`,children:e.moves.map(({seat:r,move:i},a)=>{let o=ry(i,t.rows);return gv(i)?M(`li`,{children:[o&&M(fy,{skin:n,colour:o}),fv(i,t)]},a):M(`li`,{class:`choice`,children:ly(e,H(e,r??0),i)},a)})})},subtitle:B.subtitle,controls:[`undo`,`hint`,`resign`],shortcuts:[],switches:{caro:{name:`blocked-ends`,label:B.blockedEnds,off:{rules:`freestyle`}}},applies:function(e,{rules:t=``}){return e===`edge`?t.startsWith(`caro`):e!==`closed-overline`||t===`caro`},implied:function(e,t,{opening:n}){return e===`opening`&&a2(t)?{rules:`renju`}:e===`rules`&&t!==`renju`&&a2(n)?{opening:`free`}:{}},roleOf:function(e,t,{opening:n}){return n&&n!==`free`?e===1?B.laysThree:B.picksColour:z(cv(t).colours[e===1?0:1])},botNames:[`Minh`,`Lan`],positionHelp:B.positionHelp},s2={paulista:{ranks:[`4`,`5`,`6`,`7`,`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:`Ko`,manilhas:[`Ao`,`Ae`,`Ac`,`Ap`],stakes:[1,3,6,9,12],matchPoint:11,partnersShareAt:[[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9],[11,10]]},mineiro:{ranks:[`4`,`5`,`6`,`7`,`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:null,manilhas:[`7o`,`Ae`,`7c`,`4p`],stakes:[2,4,6,10,12],matchPoint:10,partnersShareAt:[[10,0],[10,1],[10,2],[10,3],[10,4],[10,5],[10,6],[10,7],[10,8],[10,9],[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9]]},velha:{ranks:[`4`,`5`,`6`,`7`,`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:null,manilhas:[`7o`,`Ae`,`7c`,`4p`],stakes:[1,3,6,9,12],matchPoint:11,partnersShareAt:[[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9],[11,10]]},limpo:{ranks:[`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:`Ko`,manilhas:[`Ao`,`Ae`,`Ac`,`Ap`],stakes:[1,3,6,9,12],matchPoint:11,partnersShareAt:[[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9],[11,10]]}},c2=e=>A(`truco-points`,{count:e}),l2={paulista:`Paulista`,mineiro:`Mineiro`,velha:`Manilha velha`,limpo:`Baralho limpo`},u2={6:`Seis!`,9:`Nove!`,10:`Dez!`,12:`Doze!`},d2=e=>u2[e]??`Truco!`,J={subtitle:({mode:e=``,reraise:t=`on`})=>A(`truco-subtitle`,{mode:l2[e]??e,reraise:t}),inPairs:A(`truco-in-pairs`),team:e=>A(`online-team`,{side:e}),positionHelp:A(`truco-position-help`),card:(e,t)=>A(`truco-card`,{rank:A(`truco-rank`,{rank:e}),suit:t}),hiddenCard:A(`truco-hidden-card`),manilha:(e,t=!1)=>A(t?`truco-zap`:`truco-manilha`,{card:e}),playedDown:e=>A(`truco-played-down`,{card:e}),handOf:e=>A(`truco-hand-of`,{name:e}),trick:A(`truco-trick`),vira:A(`truco-vira`),manilhas:A(`truco-manilhas`),score:(e,t,n)=>A(`truco-score`,{team:e,score:t,target:n}),points:e=>e.join(`–`),stake:A(`truco-stake`),trickMark:(e,t)=>A(`truco-trick-mark`,{trick:e,outcome:t}),shout:d2,answers:{accept:A(`truco-i-accept`),fold:A(`truco-i-fold`)},accept:e=>e===null?A(`truco-play-hand`):A(`truco-accept`,{stake:e}),fold:A(`truco-fold`),foldCost:e=>A(`truco-fold-cost`,{cost:e}),faceDown:A(`truco-face-down`),dealing:A(`truco-dealing`),answer:e=>A(`truco-answer`,{stake:e}),decide:e=>A(`truco-decide`,{score:e}),deciding:(e,t)=>A(`truco-deciding`,{score:e,team:t}),ferro:e=>A(`truco-ferro`,{turn:e}),blind:e=>A(`truco-blind`,{turn:e}),chooseDown:A(`truco-choose-down`),anyCard:A(`truco-any-card`),hint:e=>A(`truco-hint`,{advice:e}),hand:e=>A(`truco-hand`,{number:e}),played:e=>A(`truco-played`,{name:e}),hid:e=>A(`truco-hid`,{name:e}),raised:(e,t)=>A(`truco-raised`,{name:e,shout:d2(t)}),accepted:(e,t)=>A(`truco-accepted`,{name:e,points:c2(t)}),folded:e=>A(`truco-folded`,{name:e}),tookTrick:e=>A(`truco-took-trick`,{name:e}),trickTied:A(`truco-trick-tied`),wonHand:(e,t)=>A(`truco-won-hand`,{team:e,points:c2(t)}),why:A(`truco-why`),handTied:A(`truco-hand-tied`)},f2=({mode:e=`paulista`})=>s2[e],p2=e=>e.charAt(0),m2=e=>e.charAt(1),h2=e=>e===`?`?J.hiddenCard:J.card(p2(e),m2(e)),g2=64;function _2(e){let{x:t,y:n}=e.getBoundingClientRect();return[...e.querySelectorAll(`[data-card]`)].map(e=>{let{left:r,top:i,width:a,height:o}=e.getBoundingClientRect();return{card:e.dataset.card??``,box:{left:r-t,top:i-n,width:a,height:o}}})}function e4({table:e}){let{drawings:t,draw:n}=ht(tl),r=pt(null),[i,a]=D([]),o=t.length>0||n!==null;return ft(()=>{let e=r.current?.parentElement;if(!e)return;let t=()=>a(_2(e)),n=new ResizeObserver(t);return n.observe(e),e.addEventListener(`animationend`,t),()=>{n.disconnect(),e.removeEventListener(`animationend`,t)}},[e.board,o]),o?M(`div`,{ref:r,class:`card-drawings`,children:[M(`svg`,{"aria-hidden":`true`,children:M(`g`,{transform:`scale(${g2})`,children:M(il,{centreOf:function(e){let t=i.find(t=>t.card===e)?.box;return t?{x:(t.left+t.width/2)/g2,y:(t.top+t.height/2)/g2}:null}})})}),n&&i.map(({card:e,box:t})=>M(`button`,{"aria-label":h2(e),style:Object.entries(t).map(([e,t])=>`${e}:${t}px`).join(`;`),onClick:()=>n(e)},e))]}):null}var t4=e=>e.replace(/@.*/,``),Y=e=>e.board,n4=[`south`,`east`,`north`,`west`],r4=(e,t)=>t4(e)===t,i4=`-down`,a4=e=>e.tricks.findLast(({plays:e})=>e.length>0),o4=e=>e.filter(({type:e})=>e===`deal`).length,s4=({type:e})=>e!==`trick`&&e!==`hand`;function c4({table:e,play:t,call:n,children:r}){let i=e.legal.find(e=>r4(e,n));if(!i)return null;let a=e.hint!==null&&r4(e.hint,n);return M(`button`,{class:N(`button ${n}`,{gold:n===`raise`,hinted:a}),"data-play":n===`accept`||void 0,onClick:()=>t(i),children:r})}function l4({down:e,onDown:t,...n}){let{legal:r,hint:i}=n.table,{asked:a,next_stake:o,fold_cost:s}=Y(n.table);return M(b,{children:[M(`div`,{class:`calls`,children:[r.some(e=>e.endsWith(`-down`))&&M(`button`,{class:N(`button`,{hinted:!e&&!!i?.endsWith(`-down`)}),"aria-pressed":e,onClick:()=>t(!e),children:[M(oc,{name:`flip`}),J.faceDown]}),M(c4,{call:`accept`,...n,children:[M(oc,{name:`check`}),J.accept(a)]}),M(c4,{call:`raise`,...n,children:J.shout(o??0)})]}),M(c4,{call:`fold`,...n,children:[J.fold,` `,M(`small`,{children:J.foldCost(s)})]})]})}var u4=`#e9ad2f`,d4=`#efc398`,f4=`#4a2c1a`,p4=`#d9b25f`,m4=`#fff6e0`,h4={K:{over:M(b,{children:[M(`path`,{d:`M-15 0Q-15 22 0 29 15 22 15 0 11 9 0 6-11 9-15 0Z`,fill:`#d8d2c6`}),M(`path`,{d:`M-4 11Q0 14 4 11`,fill:`none`,stroke:f4,"stroke-width":`1.5`}),M(`path`,{d:`M-16-10-19-32-9-22 0-36 9-22 19-32 16-10Z`,fill:u4}),M(`circle`,{cy:`-17`,r:`3`,fill:`currentColor`})]})},Q:{behind:M(`path`,{d:`M-22 22C-27-34 27-34 22 22Z`,fill:f4}),over:M(b,{children:[M(`path`,{d:`M-16 0C-18-24 18-24 16 0Q5-4 0-12-5-4-16 0Z`,fill:f4}),M(`path`,{d:`M-12-17-14-29-6-24 0-33 6-24 14-29 12-17Q0-21-12-17Z`,fill:u4}),M(`path`,{d:`M-4 9Q0 7.5 4 9 0 14-4 9Z`,fill:`#c22f22`}),M(`path`,{d:`M-16 9h0M16 9h0`,stroke:u4,"stroke-width":`5`})]})},J:{over:M(b,{children:[M(`path`,{d:`M-13-13Q-12-31 0-28 12-31 13-13Z`,fill:p4}),M(`path`,{d:`M-13-17H13`,stroke:`currentColor`,"stroke-width":`4`,"stroke-linecap":`butt`}),M(`path`,{d:`M-27-16Q0-12 27-16 20-6 0-7-20-6-27-16Z`,fill:p4}),M(`path`,{d:`M0 6Q-6 4-10 10-3 11 0 8 3 11 10 10 6 4 0 6Z`,fill:f4})]})}};function g4({rank:e}){let t=h4[e];return M(`g`,{"stroke-linecap":`round`,children:[t?.behind,M(`path`,{d:`M-28 46Q-28 20 0 18 28 20 28 46Z`,fill:`currentColor`}),M(`path`,{d:`M-13 20 0 38 13 20 0 14Z`,fill:m4}),M(`path`,{d:`M-14 21 0 39 14 21M-24 42H24`,fill:`none`,stroke:u4,"stroke-width":`2.5`}),M(`ellipse`,{rx:`15`,ry:`18`,fill:d4}),M(`path`,{d:`M-9 5h0M9 5h0`,stroke:`#e79a7c`,"stroke-width":`6`}),t?.over,M(`path`,{d:`M-6-1h0M6-1h0`,stroke:f4,"stroke-width":`3.2`})]})}var _4={o:`M0-10Q3.5-4.5 8.2 0 3.5 4.5 0 10-3.5 4.5-8.2 0-3.5-4.5 0-10Z`,e:`M0-10C3-5 9-2.5 9 2.2 9 7 3.5 8 1 4.5Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.5C-3.5 8-9 7-9 2.2-9-2.5-3-5 0-10Z`,c:`M0 9.5C-3 4.5-9.3 1-9.3-4-9.3-10-2-11 0-5 2-11 9.3-10 9.3-4 9.3 1 3 4.5 0 9.5Z`,p:`M-2.6-1.8A4.5 4.5 0 1 1 2.6-1.8 4.5 4.5 0 1 1 1 3.6Q1.2 8 3.8 10H-3.8Q-1.2 8-1 3.6A4.5 4.5 0 1 1-2.6-1.8Z`},e3=e=>e===`o`||e===`c`?`red-suit`:`black-suit`;function t3({suit:e,x:t=0,y:n=0,size:r}){return M(`path`,{d:_4[e],fill:`currentColor`,transform:`translate(${t} ${n}) scale(${r/20})`})}var n3={2:[[0,-.7],[0,.7]],3:[[0,-1],[0,0],[0,1]],4:[[-1,-.7],[1,-.7],[-1,.7],[1,.7]],5:[[-1,-1],[1,-1],[0,0],[-1,1],[1,1]],6:[[-1,-1],[1,-1],[-1,0],[1,0],[-1,1],[1,1]],7:[[-1,-1],[1,-1],[0,-.5],[-1,0],[1,0],[-1,1],[1,1]]};function r3({rank:e,suit:t}){if(e===`A`)return M(t3,{suit:t,size:56});let n=n3[e];if(!n)return M(g4,{rank:e});let r=n.length>5?21:26;return n.map(([e,n],i)=>M(t3,{suit:t,x:20*e,y:29*n,size:r},i))}function i3({card:e}){let[t,n]=[p2(e),m2(e)];return M(`g`,{class:e3(n),children:[M(`text`,{class:`rank`,x:`20`,y:`34`,children:t}),M(t3,{suit:n,x:45,y:22,size:22}),M(`g`,{transform:`translate(50 86)`,children:M(r3,{rank:t,suit:n})})]})}var a3=()=>M(`g`,{class:`card-back`,transform:`translate(50 70)`,children:[M(`rect`,{x:`-43`,y:`-63`,width:`86`,height:`126`,rx:`6`}),M(`path`,{class:`trim`,d:`M-36-56H36V56H-36ZM0-56 36 0 0 56-36 0Z`}),M(`path`,{class:`dots`,d:`M-24-42h0M24-42h0M-24 42h0M24 42h0`}),[0,90,180,270].map(e=>M(`path`,{class:`petal`,d:`M0-3C-11-9-8-19 0-24 8-19 11-9 0-3Z`,transform:`rotate(${e})`},e))]});function o3({card:e,manilha:t=!1}){return M(b,{children:[M(`rect`,{class:t?`card-stock gilt`:`card-stock`,x:`1`,y:`1`,width:`98`,height:`138`,rx:`9`}),e===`?`?M(a3,{}):M(i3,{card:e}),t&&M(`path`,{class:`star`,d:`m80 9 3.5 8 8.5 1-6.5 6 2 8.5-7.5-4.5-7.5 4.5 2-8.5-6.5-6 8.5-1Z`})]})}function s3({card:e,manilhas:t=[],down:n=!1}){let r=!n&&t.includes(e),i=r?J.manilha(h2(e),e===t.at(-1)):h2(e);return M(`svg`,{class:`card`,viewBox:`0 0 100 140`,"data-card":e===`?`?void 0:e,role:`img`,"aria-label":n?J.playedDown(i):i,children:M(o3,{card:n?`?`:e,manilha:r})})}function c3({card:e}){return M(`span`,{class:`card-chip ${e3(m2(e))}`,role:`img`,"aria-label":h2(e),children:[p2(e),M(`svg`,{viewBox:`-10 -10 20 20`,"aria-hidden":`true`,children:M(t3,{suit:m2(e),size:20})})]})}function l3({board:{vira:e,manilhas:t}}){return M(b,{children:[M(`figure`,{class:`deck`,children:[M(`div`,{children:[M(s3,{card:`?`}),e&&M(s3,{card:e},e)]}),e&&M(`figcaption`,{children:J.vira})]}),t.length>0&&M(`figure`,{class:`manilhas`,children:[M(`div`,{children:t.map(e=>M(c3,{card:e},e))}),M(`figcaption`,{children:J.manilhas})]})]})}var u3=[1,2,3],d3={open:null,tied:`equal`,won:`check`,lost:`close`};function f3({number:e,outcome:t}){let n=d3[t];return M(`span`,{class:`trick-mark ${t}`,role:`img`,"aria-label":J.trickMark(e,t),children:n&&M(oc,{name:n})})}function p3({table:e,side:t}){let{score:n,target:r}=Y(e),i=n[t-1]??0,a=td(e,t);return M(`div`,{class:`team`,"data-side":t,role:`group`,"aria-label":J.score(a,i,r),children:[M(`strong`,{children:i},i),M(`b`,{children:a}),M(`div`,{class:`trick-marks`,children:u3.map(n=>M(f3,{number:n,outcome:function(e,t,n){let r=Y(e).tricks[n-1];return r?.done?r.winner===null?`tied`:gu(e,r.winner)===t?`won`:`lost`:`open`}(e,t,n)},n))})]})}function m3({table:e}){let{stake:t}=Y(e);return M(`div`,{class:`scoreboard`,children:[M(p3,{table:e,side:1}),M(`p`,{class:`stake`,children:[M(`small`,{children:J.stake}),` `,M(`strong`,{children:t},t)]}),M(p3,{table:e,side:2})]})}function h3({remark:e,asked:t}){return e.type===`raise`?M(`p`,{class:N(`bubble`,{shout:e.stake===t}),children:J.shout(e.stake)}):M(`p`,{class:`bubble`,children:J.answers[e.type]})}function g3({table:e,seat:t,place:n,wrap:r=e=>e}){let{hands:i,manilhas:a,log:o,asked:s}=Y(e),c=i[t-1]??[],l=function(e,t){let n=e.findLastIndex(({type:e})=>e===`play`||e===`deal`)+1;return e.slice(n).findLast(e=>`seat`in e&&e.seat===t)}(o,t),u=c.some(e=>e!==`?`);return M(`div`,{class:`seat ${n}`,children:[M(_f,{table:e,seat:t}),M(`ul`,{class:N(`hand`,{open:u}),"aria-label":J.handOf(H(e,t)),children:c.map((e,t)=>M(`li`,{children:r(M(s3,{card:e,manilhas:a}),e,t)},e===`?`?t:e))},o4(o)),l&&M(h3,{remark:l,asked:s},o.indexOf(l))]})}function _3(e,t){switch(t.type){case`play`:return(t.card===null?J.hid:J.played)(H(e,t.seat));case`raise`:return J.raised(H(e,t.seat),t.stake);case`accept`:return J.accepted(H(e,t.seat),t.stake);case`fold`:return J.folded(H(e,t.seat));case`trick`:return t.winner===null?J.trickTied:J.tookTrick(H(e,t.winner));case`hand`:return t.winner===null?J.handTied:J.wonHand(td(e,t.winner),t.points)}}function e6(e,t){let{next_stake:n,asked:r,blind:i}=Y(e);return r4(t,`raise`)?J.shout(n??0):r4(t,`accept`)?J.accept(r):r4(t,`fold`)?J.fold:i?J.anyCard:t.endsWith(`-down`)?J.playedDown(h2(t)):h2(t)}function t6(e){let{log:t,asked:n,deciding:r,score:i,ferro:a,blind:o}=Y(e),s=t.at(-1),c=od(e),l=e.legal.length>0;if(e.paused||e.hinting)return c;if(s?.type===`hand`)return _3(e,s);if(e.result)return``;if(!s)return J.dealing;if(e.hint)return J.hint(e6(e,e.hint));if(r!==null){let t=i[r-1]??0;return l?J.decide(t):J.deciding(t,td(e,r))}return n!==null&&l?J.answer(n):s.type===`trick`?`${_3(e,s)}. ${c}`:o?J.blind(c):a?J.ferro(c):c}function n6({board:e,place:t}){let n=a4(e);return M(`div`,{class:`trick`,role:`group`,"aria-label":J.trick,children:n?.plays.map(({seat:r,card:i,down:a})=>M(`div`,{class:N(`played ${t(r)}`,{best:n.winner===r,beaten:n.done&&n.winner!==r}),children:M(s3,{card:i,down:a,manilhas:e.manilhas})},`${r} ${i}`))})}var r6={deal:A(`analysis-truco-deal`),calls:{raise:A(`reasons-raise`),accept:A(`reasons-accept`),fold:A(`reasons-fold`)},down:A(`reasons-down`),blindCard:e=>A(`analysis-truco-blind-card`,{place:e}),points:e=>A(`analysis-truco-points`,{team:e}),leads:A(`analysis-truco-leads`),yourSeat:A(`analysis-truco-your-seat`),pickPartners:A(`analysis-truco-pick-partners`),pickVira:A(`analysis-truco-pick-vira`),pickCards:e=>A(`analysis-truco-pick-cards`,{left:e}),whatDid:e=>A(`analysis-truco-what-did`,{name:e}),likely:e=>A(`analysis-truco-likely`,{name:e})},i6={raise:A(`reasons-raise`),accept:A(`reasons-accept`),fold:A(`reasons-fold`)},a6=[`position`,`tricks`,`table`,`their_raise`,`seats`,`manilhas`],o6=e=>ts(Math.round(10*e)/10+0),s6=e=>k(`fuzzy-${e}`)??e.replaceAll(`_`,` `),c6=e=>k(`reasons-label-${e}`)??as(s6(e)),l6=e=>e.map(({name:e})=>s6(e)).join(` ${A(`reasons-or`)} `),u6=e=>e.replace(/(\w+) is (not )?(\w+)|\b(?:and|or)\b/g,(e,t,n,r)=>{if(!t||!r)return A(e===`and`?`reasons-and`:`reasons-or`);let i={variable:s6(t),term:s6(r)};return A(n?`reasons-is-not`:`reasons-is`,i)}),d6=({terms:e})=>e.filter(({degree:e})=>e>0).sort((e,t)=>t.degree-e.degree),X={holding:A(`reasons-holding`),chances:A(`reasons-chances`),calls:i6,play:A(`reasons-play`),down:A(`reasons-down`),chosen:A(`reasons-chosen`),percent:ns,likely:e=>A(`reasons-likely`,{seat:e}),anyOfRank:e=>A(`reasons-any-of-rank`,{rank:e}),aggression:e=>A(`reasons-aggression`,{index:`${e>0?`+`:``}${o6(e)}`}),passive:A(`reasons-passive`),aggressive:A(`reasons-aggressive`),controller:e=>k(`reasons-controller-${e}`)??e,inputs:A(`reasons-inputs`),rules:A(`reasons-rules`),rule:e=>A(`reasons-rule`,{number:e}),noRule:A(`reasons-no-rule`),sentence:e=>{let[t=``,n=``]=e.replace(/^if /i,``).split(` then `);return[`${A(`reasons-if`,{clauses:u6(t)})} `,A(`reasons-then`,{clauses:u6(n)})]},variable:c6,reading:e=>{let[t,n]=d6(e);if(e.name.endsWith(`_card`)&&e.value===0)return A(`reasons-no-card`);if(!t)return o6(e.value);let r=l6(n&&t.degree<1?[t,n]:[t]);return a6.includes(e.name)?r:`${o6(e.value)}, ${r}`},conclusion:e=>{let t={variable:c6(e.name),terms:l6(d6(e))||A(`reasons-undecided`)};return e.name===`card`?A(`reasons-conclusion`,t):A(`reasons-conclusion-chance`,{...t,chance:ns(e.value)})}};function f6({move:e}){let t=t4(e);return t.startsWith(`deal`)?M(`b`,{children:r6.deal}):t.startsWith(`card`)?M(b,{children:r6.blindCard(Number(t.slice(-1)))}):M(b,{children:[r6.calls[t]??(!t.startsWith(`?`)&&M(c3,{card:t.slice(0,2)})),t.endsWith(`-down`)&&` ${r6.down}`]})}function p6(e){let t=pt(null);return dt(()=>{t.current?.scrollIntoView({block:`nearest`})},[e]),t}var m6=e=>f2(lf(e.game).options);function h6({table:e,picked:t=[],taken:n=[],onPick:r}){let{ranks:i,suits:a}=m6(e),o=a.flatMap(e=>i.map(t=>t+e));return M(`div`,{class:`card-picker`,style:{"--ranks":i.length},children:o.map(e=>M(`button`,{"aria-pressed":t.includes(e),disabled:n.includes(e),onClick:()=>r(e),children:M(c3,{card:e})},e))})}function g6({title:e,isWanted:t,children:n}){let r=p6();return M(`details`,{class:`recorder`,open:t,ref:t?r:void 0,children:[M(`summary`,{"aria-live":`polite`,children:e}),n]},t)}function _6({table:e,play:t,isWanted:n}){let[r,i]=D(e.viewer??1),[a,o]=D([]),s=+!!m6(e).vira,c=function(e,t){let[n,{score:r}]=[gu(e,t),Y(e)],[i,a]=n===1?r:r.toReversed(),o=m6(e).partnersShareAt.some(([e,t])=>e===i&&t===a);return[t,...e.seats.map((e,t)=>t+1).filter(e=>e!==t).filter(t=>o&&gu(e,t)===n)]}(e,r),l=U(s+3*c.length).map(e=>a[e]??null),u=l.slice(s,s+3).filter(e=>e===null).length,d=u>0?r6.pickCards(u):r6.pickPartners;return M(g6,{title:s>0&&l[0]===null?r6.pickVira:d,isWanted:n,children:[e.moves.length===0&&M(ih,{label:r6.yourSeat,value:r,entries:e.seats.map((t,n)=>[n+1,H(e,n+1)]),onChange:i}),M(h6,{table:e,picked:l,onPick:function(n){let r=l.includes(n),i=l.with(l.indexOf(r?n:null),r?null:n);if(o(i),i.includes(null))return;let a=e.seats.map((e,t)=>{let n=c.indexOf(t+1);return n<0?[`?`,`?`,`?`]:i.slice(s+3*n).slice(0,3)});t([`deal`,s>0?i[0]:`-`,...a].join(`:`))}})]})}var eb=[{card:`Kc`,turn:-22},{card:`Qo`,turn:0},{card:`4p`,turn:22}];function tb({share:e,children:t}){return M(`li`,{class:`share`,style:{"--share":`${100*e}%`},children:[M(`span`,{children:t}),M(`b`,{children:X.percent(e)})]})}function nb({reading:e}){let{name:t,value:n,range:r,terms:i}=e,a=Math.min(100,Math.max(0,100*(n-r[0])/(r[1]-r[0])));return M(`li`,{children:[M(`small`,{children:X.variable(t)}),X.reading(e),M(`svg`,{viewBox:`0 0 100 100`,preserveAspectRatio:`none`,"aria-hidden":`true`,children:[i.map(({name:e,degree:t,outline:n})=>M(`polygon`,{points:`0,100 ${n.map(([e,t])=>`${e},${100-t}`).join(` `)} 100,100`,"fill-opacity":.6*t},e)),M(`line`,{x1:a,x2:a,y1:-10,y2:110})]})]})}function rb({rule:e}){let[t,n]=X.sentence(e);return M(b,{children:[t,M(`strong`,{children:n})]})}function ib({controller:e}){let{name:t,inputs:n,rules:r,outputs:i}=e;return M(`section`,{children:[M(`h3`,{children:X.controller(t)}),M(`p`,{children:i.map(X.conclusion).join(` `)}),M(`ul`,{class:`inputs`,"aria-label":X.inputs,children:n.map(e=>M(nb,{reading:e},e.name))}),M(`ul`,{"aria-label":X.rules,children:r.map(({number:e,text:t,strength:n})=>M(tb,{share:n,children:[M(`small`,{children:X.rule(e)}),` `,M(rb,{rule:t})]},e))}),r.length===0&&M(`p`,{children:X.noRule})]})}var ab=12;function ob({index:e}){return M(`figure`,{class:`gauge`,children:[M(`figcaption`,{children:X.aggression(e)}),M(`div`,{"aria-hidden":`true`,children:[M(`small`,{children:X.passive}),M(`span`,{style:{"--place":`${50+50*e/ab}%`}}),M(`small`,{children:X.aggressive})]})]})}function sb({likely:{seat:e,cards:t}}){return M(`section`,{children:[M(`h3`,{children:X.likely(e)}),M(`ul`,{"aria-label":X.likely(e),children:t.map(([e,t])=>M(tb,{share:t,children:e.length>1?M(c3,{card:e}):X.anyOfRank(e)},e))})]})}function cb({move:e}){let t=X.calls[e];return t?M(b,{children:t}):M(b,{children:[X.play,` `,M(c3,{card:e.slice(0,2)}),` `,e.endsWith(`-down`)&&X.down]})}var lb={dots:mh,draughts:f0,gomoku:o2,truco:{Board:function({table:e,play:t}){let n=Y(e),r=function(e){let t=pt(1);return t.current=e.viewer??e.handover??t.current,t.current}(e),i=t=>function(e,t,n){return n4[(e-t+n)%n*n4.length/n]??`north`}(t,r,e.seats.length),[a,o]=D(!1);ft(()=>o(!1),[e.moves.length]);let s=(i,o,s)=>{let c=function(e,t,n,r){return t===`?`?e.filter(e=>/^card\d$/.test(e))[n]:e.find(e=>e===(r?t+i4:t))}(e.legal,o,s,a),l=!!e.hint?.startsWith(o),u=o===`?`?n.hands[r-1]?.length:o;return M(`button`,{class:N(`held`,{down:a,hinted:l}),"data-play":!0,disabled:!c,onClick:()=>c&&t(c),children:i},u)};return M(`div`,{class:`truco`,children:[M(m3,{table:e}),M(`div`,{class:`felt baize`,"data-seats":e.seats.length,children:[M(l3,{board:n}),M(n6,{board:n,place:i}),e.seats.map((t,n)=>{let r=n+1,a=r===e.viewer?s:void 0;return M(g3,{table:e,seat:r,place:i(r),wrap:a},r)}),M(ic,{class:`prompt`,table:e,text:a?J.chooseDown:t6(e)}),M(l4,{table:e,play:t,down:a,onDown:o}),M(e4,{table:e})]})]})},Cover:function(){return M(`svg`,{class:`baize`,viewBox:`-125 -92 250 180`,children:eb.map(({card:e,turn:t})=>M(`g`,{transform:`rotate(${t} 0 130) translate(-50 -78)`,children:M(o3,{card:e})},e))})},History:function({table:e,explain:t}){let{log:n}=Y(e),r=n=>n!==null&&e.explained.includes(n)&&M(`button`,{class:`why`,onClick:()=>t?.(n),children:J.why});return M(`ol`,{class:`log`,children:n.map((t,i)=>M(`li`,{"data-event":t.type,children:[t.type===`deal`?J.hand(o4(n.slice(0,i+1))):_3(e,t),t.type===`deal`&&t.vira&&M(`small`,{children:[J.vira,` `,M(c3,{card:t.vira})]}),t.type===`play`&&t.card&&M(c3,{card:t.card}),t.type===`hand`&&M(`span`,{children:J.points(t.score)}),r(function(e,t){let n=e[t];return n&&s4(n)?e.slice(0,t).filter(s4).length:null}(n,i))]},i))})},Reasons:function({why:e}){let t=e,{cards:n,chances:r}=t;return M(`div`,{class:`reasons`,children:[M(`p`,{class:`holding`,children:[X.holding,n.map(e=>M(c3,{card:e},e))]}),M(`ul`,{"aria-label":X.chances,children:r.map(([e,t],n)=>M(tb,{share:t,children:[M(cb,{move:e}),` `,n===0&&M(`strong`,{children:X.chosen})]},e))}),`likely`in t?t.likely.map(e=>M(sb,{likely:e},e.seat)):M(b,{children:[M(ob,{index:t.aggression}),t.controllers.map(e=>M(ib,{controller:e},e.name))]})]})},Move:f6,Editor:function({table:e,onChange:t}){let{score:n,target:r,leader:i}=Y(e),[{score:a,leader:o},s]=hm({score:n.map(e=>Math.min(e,r-1)),leader:i}),c=`${a.join(`-`)}/${o}`;return dt(()=>t(c),[c]),M(`div`,{class:`card-panel`,children:[a.map((t,n)=>M(rh,{label:r6.points(td(e,n+1)),value:t,entries:U(r).map(e=>[e,String(e)]),onChange:e=>s({score:a.with(n,e)})},n)),M(ih,{label:r6.leads,value:o,entries:e.seats.map((t,n)=>[n+1,H(e,n+1)]),onChange:e=>s({leader:e})})]})},Recorder:function(e){let{table:t,unseen:n,play:r,isWanted:i}=e,[a]=t.turn;if(a===void 0)return t.result?null:M(_6,{...e},t.moves.length);if(n.length===0)return null;let{vira:o,hands:s,tricks:c}=Y(t),l=n.filter(e=>e in r6.calls),u=l.length<n.length,d=u&&c[0]?.done,f=[o,...s.flat(),...c.flatMap(({plays:e})=>e.map(({card:e})=>e))];return M(g6,{title:r6.whatDid(H(t,a)),isWanted:i,children:[u&&M(h6,{table:t,taken:f,onPick:r}),M(`div`,{class:`buttons`,children:[...l,...d?[`?`+i4]:[]].map(e=>M(`button`,{class:`button`,onClick:()=>r(e),children:M(f6,{move:e})},e))})]})},Inference:function({why:e,table:t}){return e.likely.map(({seat:e,cards:n})=>M(`section`,{class:`inference`,children:[M(`h3`,{children:r6.likely(H(t,e))}),M(`ul`,{children:n.map(([e,t])=>M(`li`,{style:{"--share":`${100*t}%`},children:[e.length>1?M(c3,{card:e}):M(`b`,{children:e}),M(`small`,{children:X.percent(t)})]},e))})]},e))},subtitle:J.subtitle,score:e=>J.points(Y(e).score),isLucky:!0,controls:[`hint`,`resign`],shortcuts:[{label:J.inPairs,options:{seats:`4`}}],roleOf:(e,t,{seats:n})=>n===`4`?J.team(2-e%2):null,partner:`level7`,botNames:[`Cida`,`Tião`,`Bia`,`Zeca`],positionHelp:J.positionHelp}};function ub({family:e}){let t=lb[e];if(!t)throw Error(`no board is registered for the family "${e}"`);return t}var db=[...U(7).map(e=>`level${e+1}`),`master`],fb=.34,pb=e=>up(e,0,db.length-1);function mb(e,t,n,r){if(n?t<Math.round(e):t>Math.round(e))return e;let i=t===Math.round(e)?e:t;return pb(n?r?i+fb:t+1:i-fb)}var hb=e=>pb(Number(fn(`skill.${e}`))||0),gb=(e,t)=>mn(`skill.${e}`,String(t)),_b=e=>db[Math.round(hb(e))]??``;function e8({family:e,players:t}){return(t.find(({name:t})=>t===_b(e))??t[0])?.name??null}function t8(e,t,n){let r=t.length===4&&t[(n+2)%4],i=e.players.find(({name:t})=>t===ub(e).partner);return r?i?.name:void 0}var n8={title:A(`puzzles-title`),kind:A(`puzzles-kind`),kinds:{rated:A(`puzzles-rated`),daily:A(`puzzles-daily`),own:A(`puzzles-own`)},noMistakes:A(`puzzles-no-mistakes`),unfetched:A(`puzzles-unfetched`),rating:e=>A(`puzzles-rating`,{rating:String(Math.round(e))}),puzzleRating:e=>A(`puzzles-puzzle-rating`,{rating:String(e)}),returned:A(`puzzles-returned`),phases:{asked:A(`puzzles-asked`),onward:A(`puzzles-onward`),judging:A(`puzzles-judging`),wrong:A(`puzzles-wrong`),solved:A(`puzzles-solved`),shown:A(`puzzles-shown`)},refutation:A(`puzzles-refutation`),left:e=>A(`puzzles-left`,{chance:ns(e)}),chance:e=>A(`puzzles-chance`,{chance:ts(e,{style:`percent`,minimumFractionDigits:1})}),solution:A(`puzzles-solution`),show:A(`puzzles-show`),next:A(`puzzles-next`),theme:e=>k(`puzzles-theme-${e}`)??e},r8=e=>`Player ${e}`,i8=[{stored:`You`,shown:j.you},...U(4).map(e=>({stored:r8(e+1),shown:j.player(e+1)}))],a8=e=>i8.find(({stored:t})=>t===e)?.shown??e,o8=e=>i8.find(({shown:t})=>t===e)?.stored??e,s8=[`resignation`,`time`,`agreement`,`forfeit`];function c8(e){let{game:t,position:n,moves:r,ply:i,ending:a,names:o,seat:s,task:c}=e,l={ending:a?.reason,winner:a?.winner},u={game:t,position:n,moves:r?.join(` `),...l,seat:s,task:c},d=new URLSearchParams;for(let[e,t]of Object.entries(u))t&&d.set(e,String(t));if(i!==void 0&&i!==r?.length&&d.set(`ply`,String(i)),o?.some(Boolean))for(let e of o)d.append(`name`,e);return`#/analysis?${d.toString().replace(/%(2C|3A|3D|2F)/g,decodeURIComponent)}`}function l8(e){let[t,n]=[e.get(`game`),e.get(`task`)],r=e.get(`moves`)?.split(` `).filter(Boolean)??[],i=t=>/^\d+$/.test(e.get(t)??``)?Number(e.get(t)):null,a=s8.find(t=>t===e.get(`ending`));return t===null?null:{game:t,position:e.get(`position`),moves:r,ply:Math.min(i(`ply`)??1/0,r.length),ending:a?{winner:i(`winner`),reason:a}:null,names:e.getAll(`name`),seat:i(`seat`),task:n===`review`||n===`set-up`?n:null}}function u8(e){let t=e.seats.flatMap(({yours:e},t)=>e?[t+1]:[]);return c8({game:uf(e),position:e.position,moves:e.moves.map(({move:e})=>e),ending:e.result?.reason===`board`?null:e.result,names:e.seats.map(({name:e})=>o8(e)),seat:t.length===1?t[0]:null,task:`review`})}function d8({game:e,player:t}){let n=new URLSearchParams({...e&&{game:e},...t&&{player:t}}).toString();return n&&`?${n}`}var f8={home:`#/`,lobby:`#/lobby`,games:`#/games`,analysis:`#/analysis`,puzzles:`#/puzzles`,studies:(e,t)=>`#/studies/${e}${t?`/${t}`:``}`,study:(e={})=>`#/study${d8(e)}`,results:e=>`#/study/results${d8(e)}`,table:e=>`#/t/${e}`,replay:({table:e,round:t})=>`#/games/${e}/${t}`};function p8(e){let[t=``,n]=e.split(/\?(.*)/),[,r,i,a=``]=t.split(`/`);if(r===`t`&&i)return{page:`table`,id:i};if(r===`games`&&i&&/^\d{1,9}$/.test(a))return{page:`replay`,game:{table:i,round:Number(a)}};if(r===`lobby`||r===`games`||r===`puzzles`)return{page:r};if(r===`studies`&&i)return{page:r,link:{study:i,chapter:a||null}};let o=new URLSearchParams(n);return r===`analysis`?{page:r,link:l8(o)}:r===`study`?{page:i===`results`?i:r,game:o.get(`game`),player:o.get(`player`)}:{page:`home`}}function m8(){let[e,t]=D(()=>p8(location.hash));return dt(()=>{let e=()=>{t(p8(location.hash)),scrollTo(0,0)};return addEventListener(`hashchange`,e),()=>removeEventListener(`hashchange`,e)},[]),e}function h8(){let e=pt(null);return ft(()=>{let t=e.current;return t?.showModal(),()=>t?.close()},[]),e}function g8({title:e,tools:t,onClose:n,children:r}){let i=h8(),a=gt();return M(`dialog`,{ref:i,class:`dialog`,"aria-labelledby":a,onClose:n,children:[M(`header`,{children:[M(`h2`,{id:a,children:e}),t,M(`button`,{class:`button bare`,"aria-label":j.close,onClick:n,children:M(oc,{name:`close`})})]}),r]})}function _8({icon:e,label:t,title:n=t,children:r}){let[i,a]=D(!1);return M(b,{children:[i&&M(g8,{title:n,onClose:()=>a(!1),children:r}),M(sc,{icon:e,label:t,variant:`bare`,onClick:()=>a(!0)})]})}function ex({view:e,class:t=``,skin:n,children:r}){return M(`svg`,{class:`diagram ${t}`,"data-look":n,viewBox:e.join(` `),style:{"--ratio":e[2]/e[3]},"aria-hidden":`true`,children:r})}var tx={rules:A(`rules-button`),title:e=>A(`rules-title`,{game:e}),verdicts:{wins:A(`rules-wins`),fails:A(`rules-fails`),allowed:A(`rules-allowed`),forbidden:A(`rules-forbidden`),captures:A(`rules-captures`),misses:A(`rules-misses`)}},nx=[`wins`,`allowed`,`captures`];function rx({verdict:e}){let[t,n]=[nx.includes(e),tx.verdicts[e]];return M(`span`,{class:N(`verdict-mark`,{ticked:t}),role:`img`,"aria-label":n,title:n,children:M(oc,{name:t?`check`:`close`})})}function ix({rules:e,draw:t}){return M(`div`,{class:`rule-list`,children:e.map(({title:e,text:n,cases:r=[],figures:i})=>M(`section`,{children:[M(`div`,{children:[M(`h3`,{children:e}),` `,M(`p`,{children:n.join(` `)}),r.length>0&&M(`ul`,{children:r.map(e=>M(`li`,{children:e},e))})]}),M(`div`,{class:`diagrams`,children:i.map(({scene:e,alt:n,verdict:r})=>M(`figure`,{children:[M(`div`,{role:`img`,"aria-label":n,children:t(e)}),r&&M(rx,{verdict:r})]},n))})]},e))})}function ax(e){let t=e.split(`/`);return{width:t[0]?.length??0,height:t.length}}var ox=e=>e.split(`/`).flatMap((e,t)=>Array.from(e,(e,n)=>({x:n,y:t,mark:e}))).filter(({mark:e})=>e!==`.`),sx=`XO34`,cx={X:`1`,x:`1`,O:`2`,o:`2`},lx={X:`1`,x:`2`,O:`2`,o:`1`};function ux({picture:e,last:t,base:n,covered:r}){let i=t=>e.replace(/\w/g,e=>t[e]??e).split(`/`),a=(e,t)=>t?[{seat:e,chain:t.split(` `),ply:0,covered:e===2}]:[];return{...ax(e),dots:i(cx),holders:i(lx),bases:[...a(2,r),...a(1,n)],last:t??null}}var Z={goal:A(`rules-goal`),mostPoints:A(`rules-dots-most-points`),baseDot:e=>A(`rules-dots-base-dot`,{points:e}),lostDot:e=>A(`rules-dots-lost-dot`,{points:e}),komi:e=>A(`rules-dots-komi`,{points:e}),ends:A(`rules-dots-ends`),altGoal:A(`rules-dots-alt-goal`),turn:A(`rules-turn`),place:(e,t)=>A(`rules-dots-place`,{width:e,height:t}),headStart:A(`rules-dots-head-start`),allPrey:A(`rules-dots-all-prey`),altFirstDot:A(`rules-dots-alt-first-dot`),altStart:A(`rules-dots-alt-start`),capturing:A(`rules-dots-capturing`),surround:A(`rules-dots-surround`),atOnce:A(`rules-dots-at-once`),whenYouChoose:A(`rules-dots-when-you-choose`),closedForGood:A(`rules-dots-closed-for-good`),altClosed:A(`rules-dots-alt-closed`),altGap:A(`rules-dots-alt-gap`),edge:A(`rules-edge`),edgeIsSafe:A(`rules-dots-edge-is-safe`),altEdge:A(`rules-dots-alt-edge`),trap:A(`rules-dots-trap`),trapCloses:A(`rules-dots-trap-closes`),altTrap:A(`rules-dots-alt-trap`),pools:A(`rules-dots-pools`),poolsCount:A(`rules-dots-pools-count`),halves:A(`rules-dots-halves`),altPool:A(`rules-dots-alt-pool`),rescue:A(`rules-dots-rescue`),goFree:A(`rules-dots-go-free`),altRescue:A(`rules-dots-alt-rescue`),grounding:A(`rules-dots-grounding`),mayGround:A(`rules-dots-may-ground`),groundingCost:A(`rules-dots-grounding-cost`),altGrounding:A(`rules-dots-alt-grounding`)},dx=`2,0 3,1 2,2 1,1`,fx={empty:`....../..a.../....../......`,cross:`....../..ab../..dc../......`,"double-cross":`....../.abef./.dchg./......`,"four-crosses":`ab...ab/dc...dc/......./ab...ab/dc...dc`};function px(e){let[t,n,r]=[e.komi,e[`base-dot`],e[`lost-dot`]];return{title:Z.goal,text:[Z.mostPoints,...W(n!==`1`,Z.baseDot(Number(n))),...W(r!==`0`,Z.lostDot(Number(r))),...W(t!==`0`,Z.komi(Number(t))),Z.ends],figures:[{scene:{picture:`.XX.O./XooXO./.XoX.O/O.X...`,base:`1,0 2,0 3,1 3,2 2,3 1,2 0,1`},alt:Z.altGoal}]}}function mx({size:e=``,start:t=``,seats:n}){let r=t===`empty`;return{title:Z.turn,text:[Z.place(...hh(e)),...W(!r,Z.headStart),...W(n!==`2`,Z.allPrey)],figures:[{scene:{picture:function(e,t){return(fx[e]??``).replace(/\w/g,e=>{let n=`abcdefgh`.indexOf(e),[r,i]=[n%4,Math.floor(n/4)];return r<4-4%t?sx.charAt((i+r)%t):`.`})}(t,Number(n)),last:r?`2,1`:void 0},alt:r?Z.altFirstDot:Z.altStart}]}}var hx=e=>({title:Z.capturing,text:[Z.surround,e?Z.whenYouChoose:Z.atOnce,Z.closedForGood],figures:[{scene:{picture:`.X../XoX./.X../....`,base:`1,0 2,1 1,2 0,1`,last:`1,2`},alt:Z.altClosed,verdict:`captures`},{scene:{picture:`.X../XOX./X.../..X.`,last:`2,3`},alt:Z.altGap,verdict:`misses`}]}),gx=()=>({title:Z.edge,text:[Z.edgeIsSafe],figures:[{scene:{picture:`....../XX..../OOX.../XX..../......`,last:`2,2`,hasEdge:!0},alt:Z.altEdge,verdict:`misses`}]}),_x=()=>({title:Z.trap,text:[Z.trapCloses],figures:[{scene:{picture:`..X../.XoX./..X..`,base:dx,last:`2,1`},alt:Z.altTrap}]}),e5=()=>({title:Z.pools,text:[Z.poolsCount,Z.halves],figures:[{scene:{picture:`..XX../.X..X./..XX..`,pool:`2,0 3,0 4,1 3,2 2,2 1,1`},alt:Z.altPool}]}),t5=()=>({title:Z.rescue,text:[Z.goFree],figures:[{scene:{picture:`...X.../..XoX../.XoXoX./..XoX../...X...`,base:`3,0 4,1 5,2 4,3 3,4 2,3 1,2 2,1`,covered:`3,1 4,2 3,3 2,2`,last:`5,2`},alt:Z.altRescue,verdict:`captures`}]}),n5=()=>({title:Z.grounding,text:[Z.mayGround,Z.groundingCost],figures:[{scene:{picture:`......./..X..X./XXX.O../...X.../.......`,loose:`5,1 3,3`,hasEdge:!0},alt:Z.altGrounding}]});function r5({scene:e}){let t=ux(e);return M(ex,{class:N(`paper`,{"off-the-edge":!e.hasEdge}),view:[-.6,-.6,t.width+.2,t.height+.2],children:[M(sp,{board:t}),e.pool&&M(af,{seat:1,chain:e.pool.split(` `),class:`pool`}),e.loose?.split(` `).map(e=>M(I,{move:e,class:`loose`,children:M(`circle`,{r:.45})},e))]})}function i5({picture:e,route:t,atFarRow:n},r){let i={size:r,algebraic:!1,turned:!1},a=ax(e).width===r?{x:0,y:0}:{x:1,y:n?0:2},o=({x:e,y:t})=>p_({x:e+a.x,y:t+a.y},i)??0;return{layout:i,corner:a,pieces:ox(e).map(e=>({square:o(e),mark:e.mark})),path:t?.split(` `).map(F).map(o)??[]}}function a5({scene:e,size:t,skin:n}){let{layout:r,corner:i,pieces:a,path:o}=i5(e,t),{width:s,height:c}=ax(e.picture),l=e.atFarRow?.3:0,u=(e,t)=>M(pg,{piece:_g(t,1),at:d_(e,r)},e);return M(ex,{skin:n,view:[i.x,i.y-l,s,c+l],children:[M(r1,{layout:r}),M(e1,{layout:r,path:o}),a.map(({square:e,mark:t})=>u(e,t)),e.crowned&&u(o.at(-1)??0,`W`)]})}var Q={goal:A(`rules-goal`),lineUp:A(`rules-gomoku-line-up`),fiveBeatsBans:e=>A(`rules-gomoku-five-beats-bans`,{side:z(e)}),altFive:A(`rules-gomoku-alt-five`),turn:A(`rules-turn`),starts:e=>A(`rules-gomoku-starts`,{side:z(e)}),place:(e,t)=>A(`rules-gomoku-place`,{width:e,height:t}),full:A(`rules-gomoku-full`),altTurn:A(`rules-gomoku-alt-turn`),swap2:A(`rules-gomoku-swap2`),layThree:(e,t)=>A(`rules-gomoku-lay-three`,{first:z(e),second:z(t)}),pickOrAdd:A(`rules-gomoku-pick-or-add`),movesNext:e=>A(`rules-gomoku-moves-next`,{side:z(e)}),altSwap2:A(`rules-gomoku-alt-swap2`),renjuOpening:e=>A(`rules-gomoku-renju-opening`,{opening:k(`choice-${e}`)??e}),stepsOf:e=>e===`soosyrv8`?[A(`rules-gomoku-soosyrv-three`),A(`rules-gomoku-soosyrv-four`),A(`rules-gomoku-keep`)]:[A(`rules-gomoku-taraguchi-four`),A(`rules-gomoku-taraguchi-five`),A(`rules-gomoku-keep`)],sameOffers:A(`rules-gomoku-same-offers`),passing:A(`rules-gomoku-passing`),blocked:A(`rules-gomoku-blocked`),blockedFails:A(`rules-gomoku-blocked-fails`),altBothEnds:A(`rules-gomoku-alt-both-ends`),altOneEnd:A(`rules-gomoku-alt-one-end`),edge:A(`rules-edge`),edgeOpen:A(`rules-gomoku-edge-open`),edgeBlocks:A(`rules-gomoku-edge-blocks`),altEdge:A(`rules-gomoku-alt-edge`),six:A(`rules-gomoku-six`),sixWins:A(`rules-gomoku-six-wins`),sixFails:A(`rules-gomoku-six-fails`),sixAlwaysWins:A(`rules-gomoku-six-always-wins`),sixWinsUnblocked:A(`rules-gomoku-six-wins-unblocked`),noSix:e=>A(`rules-gomoku-no-six`,{side:z(e)}),freeSide:e=>A(`rules-gomoku-free-side`,{side:z(e)}),altSix:A(`rules-gomoku-alt-six`),altSixBlocked:A(`rules-gomoku-alt-six-blocked`),altSixFor:e=>A(`rules-gomoku-alt-six-for`,{side:z(e)}),threes:A(`rules-gomoku-threes`),noThrees:e=>A(`rules-gomoku-no-threes`,{side:z(e)}),openThree:A(`rules-gomoku-open-three`),altThrees:A(`rules-gomoku-alt-threes`),fours:A(`rules-gomoku-fours`),noFours:e=>A(`rules-gomoku-no-fours`,{side:z(e)}),four:A(`rules-gomoku-four`),altFours:A(`rules-gomoku-alt-fours`)},o5=(e,t,n,r=!1)=>({scene:{picture:e,atEdge:r},alt:t,verdict:n?`wins`:`fails`}),s5=(e,t)=>({scene:{picture:e},alt:t,verdict:`forbidden`});function c5({rules:e,"closed-overline":t}){let n=e===`freestyle`||e===`caro`,r=t!==`fails`,i=r?Q.sixAlwaysWins:Q.sixWinsUnblocked;return{title:Q.six,text:[e===`caro`?i:n?Q.sixWins:Q.sixFails],figures:[o5(`.XXXxXX..`,Q.altSix,n),...W(e===`caro`,o5(`OXXXxXXO.`,Q.altSixBlocked,r))]}}var l5=({edge:e})=>[{title:Q.blocked,text:[Q.blockedFails],figures:[o5(`.OXXxXXO.`,Q.altBothEnds,!1),o5(`.OXXxXX..`,Q.altOneEnd,!0)]},{title:Q.edge,text:[e===`blocks`?Q.edgeBlocks:Q.edgeOpen],figures:[o5(`XXxXXO..`,Q.altEdge,e!==`blocks`,!0)]}],u5=([e,t])=>[{title:Q.threes,text:[Q.noThrees(e),Q.openThree],figures:[s5(`......./...X.../...X.../.XX*.../.......`,Q.altThrees)]},{title:Q.fours,text:[Q.noFours(e),Q.four],figures:[s5(`....X../....X../....X../OXXX*../.......`,Q.altFours)]},{title:Q.six,text:[Q.noSix(e),Q.freeSide(t)],figures:[s5(`.XXX*XX..`,Q.altSixFor(e)),o5(`.OOOoOO..`,Q.altSixFor(t),!0)]}],d5=([e,t])=>({title:Q.swap2,text:[Q.layThree(e,t),Q.pickOrAdd,Q.movesNext(t)],figures:[{scene:{picture:`.....X./.X...../...O.../.......`},alt:Q.altSwap2}]}),f5=e=>({title:Q.renjuOpening(e),text:[...Q.stepsOf(e),Q.sameOffers,Q.passing],figures:[{scene:{picture:`....X../...O.../...X.../.......`},alt:Q.altSwap2}]});function p5(e,t){let{rules:n=``,size:r=``,opening:i=`free`}=e,[a,o]=[n===`renju`,i===`swap2`];return[{title:Q.goal,text:[Q.lineUp,...W(a,Q.fiveBeatsBans(t[0]))],figures:[o5(`.....x./..O.X../..OXO../..X.O../.X.....`,Q.altFive,!0)]},{title:Q.turn,text:[...W(i===`free`,Q.starts(t[0])),Q.place(...hh(r)),Q.full],figures:[{scene:{picture:`......./...XO../..x..../.......`},alt:Q.altTurn}]},...W(o,d5(t)),...o||i===`free`?[]:[f5(i)],...W(n.startsWith(`caro`),...l5(e)),...a?u5(t):[c5(e)]]}var m5={width:12,height:10};function h5({picture:e,atEdge:t}){let n={x:+!t,y:1},r=new Map(ox(e).map(({x:e,y:t,mark:r})=>[cl({x:e+n.x,y:t+n.y}),r])),i=e=>[...r].flatMap(([t,n])=>e.includes(n)?[t]:[]),a=e=>r.get(e)?.replace(`*`,`.`).toUpperCase()??`.`,o=U(m5.height).map(e=>U(m5.width).map(t=>a(cl({x:t,y:e}))).join(``)),s=i(`xo`)[0]??null;return{corner:n,board:{...m5,rows:o,last:s,forbidden:i(`*`),winning:[]}}}function g5({scene:e,skin:t}){let{corner:n,board:r}=h5(e),{width:i,height:a}=ax(e.picture),[o,s]=[e.atEdge?.7:0,a===1?.1:0];return M(ex,{class:N(t.name,{"one-row":a===1,"off-the-edge":!e.atEdge}),view:[n.x-.5-o,n.y-.5-s,i+o,a+2*s],children:M(hy,{board:r,skin:t})})}var $={goal:A(`rules-goal`),target:e=>A(`rules-truco-target`,{points:e}),tricks:A(`rules-truco-tricks`),pairs:A(`rules-truco-pairs`),altTrick:A(`rules-truco-alt-trick`),order:A(`rules-truco-order`),weakestFirst:e=>A(`rules-truco-weakest-first`,{ranks:e}),anyCard:A(`rules-truco-any-card`),altOrder:A(`rules-truco-alt-order`),manilhas:A(`truco-manilhas`),byVira:A(`rules-truco-by-vira`),wrapToFours:A(`rules-truco-wrap-to-fours`),wrapToQueens:A(`rules-truco-wrap-to-queens`),suitOrder:A(`rules-truco-suit-order`),fixedManilhas:A(`rules-truco-fixed-manilhas`),fixedOrder:A(`rules-truco-fixed-order`),altVira:A(`rules-truco-alt-vira`),altFixed:A(`rules-truco-alt-fixed`),ties:A(`rules-truco-ties`),tie:A(`rules-truco-tie`),afterTie:A(`rules-truco-after-tie`),altTie:A(`rules-truco-alt-tie`),truco:A(`rules-truco-truco`),call:(e,t)=>A(`rules-truco-call`,{plain:e,raised:t}),answer:A(`rules-truco-answer`),answerOrRaise:A(`rules-truco-answer-or-raise`),alternate:A(`rules-truco-alternate`),oneYes:A(`rules-truco-one-yes`),altStakes:e=>A(`rules-truco-alt-stakes`,{stakes:e}),faceDown:A(`rules-truco-face-down`),hide:A(`rules-truco-hide`),oneHides:A(`rules-truco-one-hides`),altFaceDown:A(`rules-truco-alt-face-down`),matchPoint:e=>A(`rules-truco-brink`,{score:e}),playOrFold:(e,t,n)=>A(`rules-truco-play-or-fold`,{score:e,raised:t,plain:n}),partnersLook:A(`rules-truco-partners-look`),noRaising:A(`rules-truco-no-raising`),altScore:(e,t)=>A(`rules-truco-alt-score`,{first:e,second:t}),ferro:A(`rules-truco-ferro`),lastHand:e=>A(`rules-truco-last-hand`,{score:e}),blind:A(`rules-truco-blind`)},_5=e=>f2(e).vira,e7=e=>[...f2(e).manilhas],t7=e=>f2(e).stakes,n7=[`Ao`,`2e`,`3c`,`4o`,`5e`,`6c`,`7p`,`Jp`,`Qo`,`Kc`],r7=(e,t,n,r)=>({title:e,text:t,figures:[{scene:n,alt:r}]});function i7(e){let[t,n]=[_5(e),e7(e)],r=n.join(` `);if(!t){let e=[$.fixedManilhas,$.fixedOrder];return r7($.manilhas,e,{picture:r,manilhas:n},$.altFixed)}let i=f2(e).ranks[0]===`Q`?$.wrapToQueens:$.wrapToFours,a={picture:`${t} → ${r}`,manilhas:n};return r7($.manilhas,[$.byVira,i,$.suitOrder],a,$.altVira)}function a7(e){let[t,n]=[e.seats===`4`,e.ferro===`blind`],[{ranks:r,matchPoint:i},a]=[f2(e),t7(e)],[o,s]=a;return[r7($.goal,[$.target(12),$.tricks,...W(t,$.pairs)],{picture:t?`Qe Jc Ke < 2p`:`Ke < 2p`},$.altTrick),r7($.order,[$.weakestFirst(r.join(`\xA0`)),$.anyCard],{picture:function(e){let t=f2(e).ranks.map(e=>n7.find(t=>p2(t)===e));return(t.length>6?[t.slice(0,5),t.slice(5)]:[t]).map(e=>e.join(` `)).join(`/`)}(e)},$.altOrder),i7(e),r7($.ties,[$.tie,$.afterTie],{picture:`3o = 3p`},$.altTie),r7($.truco,[$.call(o,s),e.reraise===`on`?$.answerOrRaise:$.answer,$.alternate,...W(t,$.oneYes)],{picture:a.join(` `)},$.altStakes(a.join(`, `))),r7($.faceDown,[$.hide,...W(t,$.oneHides)],{picture:`? < Qe`},$.altFaceDown),r7($.matchPoint(i),[$.playOrFold(i,s,o),...W(t,$.partnersLook),$.noRaising],{picture:`${i} : 6`},$.altScore(i,6)),r7($.ferro,[$.lastHand(i),...W(n,$.blind)],{picture:`${i} ${n?`? ? ?`:`:`} ${i}`},$.altScore(i,i))]}var o7=({picture:e})=>e.split(`/`).map(e=>e.split(` `));function s7(e){return/^(\w[oecp]|\?)$/.test(e)?`card`:/^\d+$/.test(e)?`number`:`sign`}var c7={card:100,number:84,sign:64},l7=36,u7=480,d7=152,f7=14;function p7(e){let t=0;return e.map((n,r)=>{let i=s7(n)===`card`&&s7(e[r-1]??``)===`card`?t-l7:t;return t=i+c7[s7(n)],{thing:n,x:i}}).map(({thing:e,x:n})=>({thing:e,x:n-t/2}))}function m7({thing:e,manilha:t}){let n=s7(e);return n===`card`?M(o3,{card:e,manilha:t}):M(`g`,{class:`felt-${n}`,transform:`translate(${c7[n]/2} 70)`,children:[n===`number`&&M(`circle`,{r:38}),M(`text`,{children:e})]})}function h7({scene:e}){let t=o7(e);return M(ex,{class:`baize`,view:[-240,-14,u7,t.length*d7+f7],children:t.flatMap((t,n)=>p7(t).map(({thing:t,x:r})=>M(`g`,{transform:`translate(${r} ${n*d7})`,children:M(m7,{thing:t,manilha:e.manilhas?.includes(t)??!1})},`${r},${n}`)))})}var g7={dots:function({options:e}){var t;return M(ix,{rules:(t=e.rules===`polish`,[px(e),mx(e),hx(t),gx(),t?e5():_x(),t5(),...W(e.rules===`russian`,n5())]),draw:e=>M(r5,{scene:e})})},draughts:function({name:e,options:t}){return M(ix,{rules:cg(t),draw:n=>M(a5,{scene:n,size:gh(t),skin:e})})},gomoku:function({name:e,options:t}){let n=cv(e);return M(ix,{rules:p5(t,n.colours),draw:e=>M(g5,{scene:e,skin:n})})},truco:function({options:e}){return M(ix,{rules:a7(e),draw:e=>M(h7,{scene:e})})}};function _7({game:e,options:t}){let n=g7[e.family];return n&&M(n,{name:e.name,options:t})}function e9({onClose:e,...t}){return M(g8,{title:tx.title(t.game.title),onClose:e,children:M(_7,{...t})})}function t9(e){return M(_8,{icon:`rules`,label:tx.rules,title:tx.title(e.game.title),children:M(_7,{...e})})}var n9={options:{},seats:{},thinkMs:1e3,pace:`normal`,access:`screen`,clock:null,position:``,ballots:null},r9=(e,t)=>[t[e.name]?.trim().replaceAll(`,`,`.`)].find(Boolean)??e.default,i9=({options:e},t)=>Object.fromEntries(e.map(e=>[e.name,r9(e,t)]));function a9(e,t,n){let r={};for(let e of t){let t=r9(e,n);t!==e.default&&(r[e.name]=t)}return cf(e,r)}function o9(e,t){let n=t.find(t=>a9(e.name,e.options,t.options)===e.name);return[n??{label:j.play,options:{}},...t.filter(e=>e!==n)]}var s9=(e,t)=>e.players.find(({name:e})=>e===t.player);function c9(e,t){let n=e.options.find(({name:e})=>e===`seats`),r=n?Number(r9(n,t.options)):2,i=t.access!==`screen`,a=Array.from({length:r},(e,n)=>{let r=t.seats[n];return r&&(i||r.player!==``)?r:n===0?{name:``,player:null,options:{}}:null}),o=a.map(e=>e?.player===null),s=t=>i?``:t8(e,o,t)??e8(e);return a.map((e,t)=>e??{name:``,player:s(t),options:{}})}function l9(e,t,n,r){let i=r8(t+1);return e[t]?.player?n[t]??i:e.filter(({player:e})=>e===null).length===1?r:i}var u9=({thinkMs:e,pace:t,access:n,clock:r,ballots:i})=>({think_ms:e,pace:t,access:n,clock:r,ballots:i});function d9(e,t,n,r=`You`){return{game:a9(e.name,e.options,t.options),position:t.ballots?null:t.position.trim()||null,moves:[],seats:c9(e,t).map((t,i,a)=>{if(t.player===``)return null;let o=s9(e,t);return{name:t.name.trim()||l9(a,i,n,r),player:o?a9(o.name,o.options,t.options):null}}),...u9(t)}}function f9({onSubmit:e,...t}){return M(`form`,{...t,onSubmit:t=>{t.preventDefault(),e()}})}var p9=4,m9=e=>e instanceof Error?e.message:String(e);async function h9(e){if(e.size>p9*2**20)throw Error(ms.tooLarge(p9));let t=await e.arrayBuffer().catch(()=>Promise.reject(Error(ms.unreadable)));return btoa(Array.from(new Uint8Array(t),e=>String.fromCharCode(e)).join(``))}var g9=(e,t,n)=>new Promise((r,i)=>{let a=e.ask(t,e=>{a(),e.type===n&&r(e),e.type===`refused`&&i(Error(ms.refused(e.error)))})}),_9=async(e,t,n)=>g9(e,{type:`read`,game:t,file:await h9(n)},`games`);function eS({label:e,disabled:t,onPick:n}){return M(`label`,{class:`button picker`,children:[e,M(`input`,{type:`file`,disabled:t,onChange:({currentTarget:e})=>{let t=e.files?.[0];t&&n(t),e.value=``}})]})}function tS({options:e,choices:t,implied:n,optionHelp:r,onChange:i}){return e.map(e=>{let a=ds.option(e.name),o=r9(e,t),s=r=>i({...t,[e.name]:r,...n?.(e.name,r)});return M(ih,{label:a,help:r?.(e.name)?.join(`
• `)??as(e.about),value:o,entries:e.choices.map(t=>[t,ds.choice(e.name,t)]),onChange:s,children:e.open&&M(`input`,{type:`text`,"aria-label":a,autocapitalize:`off`,value:t[e.name]??o,onInput:e=>s(e.currentTarget.value)})},e.name)})}function nS({game:e,...t}){let{applies:n,implied:r,optionHelp:i}=ub(e),a=i9(e,t.choices);return M(tS,{...t,options:e.options.filter(({name:e})=>n?.(e,a)??!0),implied:(e,t)=>r?.(e,t,a)??{},optionHelp:e=>i?.(e,a)})}function rS({text:e}){return M(`p`,{role:`alert`,class:`said`,children:e})}function iS({href:e,label:t}){return M(`a`,{class:`button bare`,href:e,"aria-label":t,title:t,children:M(oc,{name:`back`})})}function aS({title:e,subtitle:t,back:n,tools:r,children:i}){return M(`main`,{class:`page`,children:[M(`header`,{children:[M(iS,{href:f8.home,label:j.allGames,...n}),M(`h1`,{children:e}),t&&M(`small`,{children:t}),r]}),i]})}var oS={openATable:A(`online-open-a-table`),openTableOf:e=>A(`online-open-table-of`,{game:e}),haveACode:A(`online-have-a-code`),join:A(`online-join`),watch:A(`online-watch`),openTables:A(`online-open-tables`),emptyLobby:A(`online-empty-lobby`),openSeats:e=>A(`online-open-seats`,{count:e}),seats:A(`online-seats`),you:A(`online-you`),sit:A(`online-sit`),sitAt:e=>A(`online-sit-at`,{seat:e}),leave:A(`online-leave`),free:A(`online-free`),waitsFor:e=>A(`online-waits-for`,{name:e}),calledOff:A(`online-called-off`),startsWhenFull:A(`online-starts-when-full`),startedBy:e=>A(`online-started-by`,{name:e}),bots:A(`online-bots`),partner:A(`online-partner`),startWithBots:A(`online-start-with-bots`),startNow:A(`online-start-now`),invite:A(`online-invite`),link:A(`online-link`),copy:A(`online-copy`),copied:A(`online-copied`),code:A(`online-code`),qrCode:A(`online-qr-code`),scan:A(`online-scan`),onlyHere:A(`online-only-here`,{command:`folkplay serve --host 0.0.0.0`}),chat:A(`online-chat`),message:A(`online-message`),send:A(`online-send`),phrases:[A(`online-good-luck`),A(`online-nice-move`),A(`online-oops`),A(`online-your-turn`),A(`online-good-game`),A(`online-thanks`)],spectator:A(`online-spectator`),asked:(e,t)=>t===null?k(`online-asked-${e}`)??``:A(`online-asked-count`,{forecast:t}),asks:(e,t)=>A(`online-asks`,{name:e,what:t}),awaits:(e,t)=>A(`online-awaits`,{names:e,what:t}),declined:(e,t)=>A(`online-declined`,{name:e,what:t}),agree:A(`online-agree`),decline:A(`online-decline`),watching:e=>A(`online-watching`,{others:e}),spectators:e=>A(`online-spectators`,{count:e}),standInSoon:(e,t)=>A(`online-stand-in-soon`,{name:e,seconds:t}),standsIn:e=>A(`online-stands-in`,{name:e}),standInMoved:e=>A(`online-stand-in-moved`,{name:e}),choiceSoon:(e,t)=>A(`online-choice-soon`,{name:e,seconds:t}),deserted:e=>A(`online-deserted`,{name:e}),claim:e=>A(`online-claim-${e}`),callOffSoon:e=>A(`online-call-off-soon`,{seconds:e}),botMissing:e=>A(`online-bot-missing`,{name:e})};function sS({question:e,no:t,disabled:n,onYes:r,onClose:i}){return M(g8,{title:e.title,onClose:i,children:[M(`p`,{children:e.warning}),M(`footer`,{children:[M(_m,{label:t,onClick:i}),M(_m,{variant:`primary`,label:e.yes,disabled:n,onClick:()=>{i(),r()}})]})]})}function cS({title:e,warning:t,disabled:n,onRemove:r}){let[i,a]=D(!1);return M(b,{children:[M(sc,{icon:`remove`,label:j.remove,onClick:()=>a(!0)}),i&&M(sS,{question:{title:e,warning:t,yes:j.remove},no:j.keep,disabled:n,onYes:r,onClose:()=>a(!1)})]})}var lS={none:A(`past-none`),whose:A(`past-whose`),teams:([e=``,...t])=>t.reduce((e,t)=>A(`past-versus`,{one:e,other:t}),e),when:e=>function(e){let t=navigator.languages.find(e=>e.startsWith(go));return e.toLocaleString(t??go,{dateStyle:`medium`,timeStyle:`short`})}(new Date(1e3*e)),unfinished:A(`past-unfinished`),won:A(`past-won`),lost:A(`past-lost`),wonBy:e=>A(`past-won-by`,{team:e}),resume:A(`past-resume`),replay:A(`past-replay`),download:A(`past-download`),downloadAs:e=>A(`past-download-as`,{format:e.toUpperCase()}),removeTitle:A(`past-remove-title`),removeWarning:e=>A(`past-remove-${e}`),more:A(`past-more`)};function uS(e){return M(`footer`,{children:e.formats.map(t=>M(_m,{label:t.toUpperCase(),"aria-label":lS.downloadAs(t),onClick:()=>e.onPick(t)},t))})}var dS=(e,t)=>new Map(Object.entries({Home:0,ArrowLeft:e-1,ArrowRight:e+1,End:t}));function fS({ply:e,plies:t,seek:n,children:r}){let[i,a]=[e===0,e===t];return M(`div`,{class:`controls`,children:[M(sc,{icon:`first`,label:j.first,off:i,onClick:()=>n(0)}),M(sc,{icon:`back`,label:j.previous,off:i,onClick:()=>n(e-1)}),r,M(sc,{icon:`next`,label:j.next,off:a,onClick:()=>n(e+1)}),M(sc,{icon:`last`,label:j.last,off:a,onClick:()=>n(t)})]})}var pS={inaccuracy:A(`review-inaccuracy`),mistake:A(`review-mistake`),blunder:A(`review-blunder`)},mS={review:A(`review-title`),reviewing:A(`review-reviewing`),game:A(`review-game`),graph:e=>A(`review-graph`,{name:e}),counts:(e,t,n)=>[A(`review-inaccuracies`,{count:e}),A(`review-mistakes`,{count:t}),A(`review-blunders`,{count:n})].join(` · `),unjudged:A(`review-unjudged`),luck:A(`review-luck`),parts:{decisions:A(`review-decisions`),deals:A(`review-deals`),rest:A(`review-rest`)},points:e=>ts(100*e,{maximumFractionDigits:0,signDisplay:`exceptZero`}),fault:e=>pS[e],badMove:({fault:e,best:t,played:n,points:r})=>r?A(`review-points-lost`,{fault:pS[e],count:r}):A(`review-slip`,{fault:pS[e],best:ns(t),played:ns(n)}),better:A(`review-better`),retry:A(`review-retry`),attempts:{asked:A(`review-asked`),judging:A(`review-judging`),good:A(`review-good`),bad:A(`review-bad`),other:A(`review-other`)},nextBadMove:A(`review-next-slip`),reveal:A(`review-reveal`),done:A(`review-done`)};function hS(e,t){let n=pt(e);ft(()=>{n.current!==e&&t(n.current),n.current=e},[e])}function gS(e,t){let n=h2(t);return Y(e).manilhas.includes(t)?J.manilha(n):n}function _S(e,t){let{log:n,target:r}=Y(e);if(t.type===`deal`)return function(e,t){let{hands:n,log:r}=Y(e),i=(n[(e.viewer??0)-1]?.filter(e=>e!==`?`)??[]).map(t=>gS(e,t)).join(`; `);return[{text:J.hand(o4(r)),sound:`card`},...t?[{text:V.vira(h2(t))}]:[],...i?[{text:V.dealt(i)}]:[]]}(e,t.vira);let i={text:_3(e,t)},a=t===n.at(-1)?[]:[i];switch(t.type){case`play`:{let{seat:n,card:r}=t;return[{text:r?V.played(H(e,n),gS(e,r)):i.text,sound:`card`}]}case`raise`:return[{...i,sound:`shout`}];case`accept`:case`fold`:return[{...i,sound:`disc`}];case`trick`:return a;case`hand`:{let n=t.score.map((t,n)=>J.score(td(e,n+1),t,r));return[...a,...n.map(e=>({text:e}))]}}}var eC={dots:gd,draughts:(e,t)=>{let n=mg(e),{last:r,before:i,squares:a}=n,{seat:o,move:s}=e.moves[t]??{};if(!o||!s)return[];let c=H(e,o);if(t<e.moves.length-1||!r||i===null)return[{text:V.played(c,g_(s,n))}];let l=e=>h_(e,n),[u,d]=[r.path[0]??0,r.path.at(-1)??0],f=r.captured.map(l).join(`, `),p=f?{text:V.jumped(c,l(u),l(d),f),sound:`capture`}:{text:V.moved(c,l(u),l(d)),sound:`disc`};return _g(a,d)?.king&&!_g(i,u)?.king?[p,{text:V.crowned(l(d))}]:[p]},gomoku:uy,truco:(e,t)=>function(e,t){let n=e.flatMap((e,t)=>s4(e)?[t]:[]);return e.slice(n[t]??e.length,n[t+1])}(Y(e).log,t).flatMap(t=>_S(e,t))},tC=4;function nC(e,t){let n=t.round!==e.round,[r,i]=[n?0:e.moves.length,t.moves.length];if(i<r)return[{text:i===0?V.backToStart:V.backTo(i)}];let a=i-r>tC?i-1:r,o=e=>eC[t.family]?.(t,a+e)??[];return[...n?[{text:V.newGame}]:[],...U(i-a).flatMap(o)]}function rC({table:e}){return hS(e,t=>{for(let{text:n}of nC(t,e))nc(n);!t.result&&e.result&&(nc(cd(e,e.result)),nc(ld(e,e.result)))}),M(tc,{})}function iC(){let e=pt(null),[t,n]=D(0);return ft(()=>{let t=new ResizeObserver(()=>n(e.current?.offsetHeight??0));return e.current&&t.observe(e.current),()=>t.disconnect()},[]),[e,t]}var aC=!1;addEventListener(`keydown`,()=>aC=!0,!0),addEventListener(`pointerdown`,()=>aC=!1,!0);function oC(){let e=pt(null);return dt(()=>{let t=e.current;if(!t)return;let n=()=>{let e=document.activeElement;if(e!==t&&!e?.matches(`body, :disabled`))return;let n=t.querySelector(`[data-play]:not(:disabled)`)??t;n!==e&&n.focus({focusVisible:aC,preventScroll:!aC})},r=e=>{e.repeat&&e.key===`Enter`&&e.preventDefault()},i=new MutationObserver(n);return i.observe(document.body,{subtree:!0,childList:!0,attributeFilter:[`disabled`,`inert`,`data-play`]}),t.addEventListener(`keydown`,r),n(),()=>i.disconnect()},[]),e}function sC(e){let{table:t,play:n,explain:r,back:i,tools:a,chat:o,panel:s,overlay:c,children:l}=e,{Board:u,History:d,subtitle:f}=ub(t),p=oC(),[m,h]=iC();return M(`main`,{class:`table`,"data-plies":t.moves.length,style:{"--dock-height":`${h}px`},children:[M(`header`,{children:[i,M(`h1`,{children:t.title}),M(`small`,{children:f(lf(t.game).options)}),a]}),M(rC,{table:t}),M(`div`,{ref:p,class:`stage`,role:`group`,"aria-label":t.title,tabIndex:-1,children:[M(u,{table:t,play:n}),c]}),M(`div`,{ref:m,class:`dock`,children:l}),o,s?M(`div`,{class:`side-panel`,children:s}):M(`section`,{class:`history`,"aria-label":j.history,children:[M(`h2`,{children:j.history}),M(`div`,{class:`scroll`,tabIndex:0,children:M(d,{table:t,explain:r})})]})]})}function cC({name:e,text:t}){let n=document.createElement(`a`);n.href=URL.createObjectURL(new Blob([t])),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}var lC=(e,t,n=[])=>({ticks:n,at:n=>100*(n-e)/(t-e)}),uC=(e,t)=>`${e.at(t)}%`,dC=(e,t)=>`${100-e.at(t)}%`;function fC({x:e,y:t,points:n,filled:r,children:i}){let a=n.map(n=>`${e.at(n[0])},${100-t.at(n[1])}`).join(` `),[o,s]=[n[0],n.at(-1)];return M(`svg`,{viewBox:`0 0 100 100`,preserveAspectRatio:`none`,children:[r&&o&&s&&M(`polygon`,{points:`${e.at(o[0])},100 ${a} ${e.at(s[0])},100`}),i,M(`polyline`,{points:a})]})}function pC(e){let{scale:t,value:n,y:r,height:i=`100%`}=e;return M(`rect`,{class:`bar`,y:r,width:uC(t,n),height:i})}function mC(e){let[t,n]=e.ends.map(t=>uC(e.scale,t)),r=t=>e.capped&&M(`line`,{x1:t,x2:t,y1:`20%`,y2:`80%`});return M(b,{children:[M(`line`,{class:`interval`,x1:t,x2:n,y1:`50%`,y2:`50%`}),r(t),r(n)]})}function hC({text:e}){let t=pt(null),[n,r]=D(!1);return M(`div`,{class:`inline`,children:[M(`input`,{ref:t,type:`text`,readOnly:!0,"aria-label":oS.link,value:e}),M(_m,{icon:n?`check`:`copy`,label:n?oS.copied:oS.copy,onClick:function(){t.current?.select(),r(document.execCommand(`copy`))}})]})}var gC=({hostname:e})=>/^(localhost|127\..*|\[::1\])$/.test(e);function _C(e,t,n){let r=new URL(e,gC(new URL(t))?n??t:t);return{href:r.href,isLocal:gC(r)}}export{db as $,A as $t,h9 as A,gu as At,t9 as B,el as Bt,rS as C,lf as Ct,g9 as D,H as Dt,eS as E,nd as Et,o9 as F,cl as Ft,f8 as G,M as Gt,tx as H,oc as Ht,l9 as I,F as It,u8 as J,as as Jt,m8 as K,ms as Kt,u9 as L,al as Lt,n9 as M,td as Mt,s9 as N,cd as Nt,_9 as O,ld as Ot,c9 as P,id as Pt,n8 as Q,ns as Qt,d9 as R,ol as Rt,aS as S,uf as St,tS as T,ad as Tt,_8 as U,N as Ut,e9 as V,sc as Vt,g8 as W,rc as Wt,a8 as X,go as Xt,r8 as Y,j as Yt,o8 as Z,ts as Zt,lS as _,_f as _t,mC as a,gn as an,mb as at,oS as b,ff as bt,dC as c,_n as cn,ih as ct,nC as d,ft as dn,nh as dt,dr as en,hb as et,hS as f,ut as fn,_m as ft,uS as g,he as gn,U as gt,dS as h,b as hn,up as ht,fC as i,hn as in,e8 as it,f9 as j,rd as jt,m9 as k,ud as kt,cC as l,mt as ln,rh as lt,fS as m,dt as mn,mm as mt,hC as n,tr as nn,gb as nt,lC as o,pn as on,ub as ot,mS as p,D as pn,eh as pt,c8 as q,ds as qt,pC as r,fn as rn,_b as rt,uC as s,mn as sn,p6 as st,_C as t,er as tn,t8 as tt,sC as u,pt as un,ah as ut,cS as v,pf as vt,nS as w,sd as wt,iS as x,cf as xt,sS as y,df as yt,i9 as z,tl as zt};